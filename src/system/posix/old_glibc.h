/* glibc 2.34 gave the dlopen family new versions, and a library that uses those does not load on
 * anything older. This asks for the first ones, which every glibc has. Whatever includes it must
 * also depend on libdl.so.2, where they used to be. */
#ifndef TAI_SYSTEM_POSIX_OLD_GLIBC_H
#define TAI_SYSTEM_POSIX_OLD_GLIBC_H

#include <dlfcn.h>

#define TAI_USE_VERSION(name, version) __asm__(".symver " #name "," #name "@GLIBC_" version)

#if defined(__GLIBC__) && defined(__x86_64__) && defined(__LP64__)
TAI_USE_VERSION(dlopen, "2.2.5");
TAI_USE_VERSION(dlclose, "2.2.5");
TAI_USE_VERSION(dlsym, "2.2.5");
TAI_USE_VERSION(dlerror, "2.2.5");
TAI_USE_VERSION(dladdr, "2.2.5");
TAI_USE_VERSION(dlinfo, "2.3.3");
#elif defined(__GLIBC__) && defined(__i386__)
TAI_USE_VERSION(dlopen, "2.1");
TAI_USE_VERSION(dlclose, "2.0");
TAI_USE_VERSION(dlsym, "2.0");
TAI_USE_VERSION(dlerror, "2.0");
TAI_USE_VERSION(dladdr, "2.0");
TAI_USE_VERSION(dlinfo, "2.3.3");
#endif

#endif
