#include "hosts/teeworlds/net/client.h"

#include <criterion/criterion.h>

static const uint8_t file[] = "123456789";
static const tw_map_offer offer = {"nine",
                                   {0x15, 0xe2, 0xb0, 0xd3, 0xc3, 0x38, 0x91, 0xeb,
                                    0xb0, 0xf1, 0xef, 0x60, 0x9e, 0xc4, 0x19, 0x42,
                                    0x0c, 0x20, 0xe3, 0x20, 0xce, 0x94, 0xc6, 0x5f,
                                    0xbc, 0x8c, 0x33, 0x12, 0x44, 0x8e, 0xb2, 0x25},
                                   9,
                                   2};
static tw_download download;

static void start(void)
{
    tw_download_start(&download, &offer);
    download.state = TW_DOWNLOAD_WAITING;
}

static void clear(void)
{
    tw_download_clear(&download);
}

TestSuite(download, .init = start, .fini = clear);

Test(download, asks_for_each_batch_until_it_is_done)
{
    tw_download_take(&download, file, 4);
    cr_assert_eq(download.state, TW_DOWNLOAD_WAITING);
    tw_download_take(&download, file + 4, 4);
    cr_assert_eq(download.state, TW_DOWNLOAD_ASKING);
    download.state = TW_DOWNLOAD_WAITING;
    tw_download_take(&download, file + 8, 1);
    tw_download_take(&download, file, 4);
    cr_assert_eq(download.state, TW_DOWNLOAD_DONE);
    cr_assert_arr_eq(download.bytes, file, 9);
}

Test(download, refuses_other_bytes)
{
    tw_download_take(&download, file + 1, 9);
    cr_assert_eq(download.state, TW_DOWNLOAD_FAILED);
}

Test(download, refuses_more_than_was_announced)
{
    tw_download_take(&download, file, 10);
    cr_assert(download.state == TW_DOWNLOAD_FAILED && download.received == 0);
}

Test(download, refuses_a_huge_map_at_once)
{
    tw_download_start(&download, &(tw_map_offer){"huge", {0}, TW_DOWNLOAD_MAX_BYTES + 1, 1});
    cr_assert(download.state == TW_DOWNLOAD_FAILED && download.bytes == NULL);
}
