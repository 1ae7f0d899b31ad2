#include "hosts/teeworlds/net/address.h"

#include <criterion/criterion.h>
#include <netinet/in.h>

static int port_of(const char *text, int family)
{
    tw_address address;
    cr_assert_eq(tw_address_resolve(&address, text, NULL), TAI_OK, "%s", text);
    cr_assert_eq(address.remote.ss_family, family);
    return ntohs(family == AF_INET ? ((struct sockaddr_in *)&address.remote)->sin_port
                                   : ((struct sockaddr_in6 *)&address.remote)->sin6_port);
}

Test(address, takes_each_usual_form)
{
    cr_assert_eq(port_of("127.0.0.1:9000", AF_INET), 9000);
    cr_assert_eq(port_of("127.0.0.1", AF_INET), 8303);
    cr_assert_eq(port_of("[::1]:9000", AF_INET6), 9000);
    cr_assert_eq(port_of("[::1]", AF_INET6), 8303);
    cr_assert_eq(port_of("::1", AF_INET6), 8303);
}

Test(address, refuses_other_forms)
{
    const char *const bad[] = {"",     ":8303", "127.0.0.1:",  "127.0.0.1:0",  "127.0.0.1:65536",
                               "[::1", "[]:1",  "127.0.0.1:x", "127.0.0.1:-1", "[::1]8303"};
    for (size_t i = 0; i < sizeof bad / sizeof *bad; i++) {
        tw_address address;
        cr_assert_eq(tw_address_resolve(&address, bad[i], NULL), TAI_ERR_ARGUMENT, "%s", bad[i]);
    }
}
