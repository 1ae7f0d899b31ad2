#include "system/process.h"

#include "system/windows/wide.h"

const char *tai_sys_variable(const char *name, char room[TAI_SYS_PATH_SIZE])
{
    tai_sys_wide wide;
    tai_sys_wide value;
    const DWORD length =
        GetEnvironmentVariableW(tai_sys_widen(name, &wide), value.text, TAI_SYS_PATH_SIZE);
    return length > 0 && length < TAI_SYS_PATH_SIZE
               ? tai_sys_narrow(value.text, room, TAI_SYS_PATH_SIZE)
               : NULL;
}

uint64_t tai_sys_work_us(void)
{
    LARGE_INTEGER now;
    LARGE_INTEGER rate;
    (void)QueryPerformanceCounter(&now);
    (void)QueryPerformanceFrequency(&rate);
    return (uint64_t)(now.QuadPart / rate.QuadPart * 1000000 +
                      now.QuadPart % rate.QuadPart * 1000000 / rate.QuadPart);
}
