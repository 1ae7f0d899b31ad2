#include "skew.h"

#include <stddef.h>
#include <string.h>

enum {
    EXPORTS = (offsetof(q2_game, edicts) - offsetof(q2_game, init)) / sizeof(void *),
    IMPORTS = sizeof(q2_engine) / sizeof(void *),
    TRACE = offsetof(q2_engine, trace) / sizeof(void *)
};

#ifdef __i386__

/* Thunk N copies 16 words of arguments to below a skewed stack pointer, and calls target N. */
__asm__(".text\n"
        ".balign 16\n"
        "skew_thunks:\n"
        ".set number, 0\n"
        ".rept 64\n"
        "    .balign 16\n"
        "    mov $number, %edx\n"
        "    jmp skew_call\n"
        "    .set number, number + 1\n"
        ".endr\n"
        "skew_call:\n"
        "    push %ebp; mov %esp, %ebp; push %esi; push %edi\n"
        "    call 1f\n"
        "1:  pop %eax\n"
        "    lea skew_targets - 1b(%eax, %edx, 8), %edx\n"
        "2:  addl $4, 4(%edx); andl $12, 4(%edx); jz 2b\n"
        "    and $-16, %esp; sub $64, %esp; sub 4(%edx), %esp\n"
        "    lea 8(%ebp), %esi; mov %esp, %edi; mov $16, %ecx; rep movsl\n"
        "    call *(%edx)\n"
        "    mov -4(%ebp), %esi; mov -8(%ebp), %edi; leave; ret\n");

enum { THUNKS = 64, THUNK_SIZE = 16 };
_Static_assert(1 + EXPORTS + IMPORTS <= THUNKS, "a thunk for each function");

/* The labels hold on Windows too, where C names get a leading underscore. */
#pragma GCC visibility push(hidden)
extern const char skew_thunks[] __asm__("skew_thunks");
#pragma GCC visibility pop

__attribute__((used)) static volatile struct {
    const void *function;
    int skew;
} skew_targets[THUNKS] __asm__("skew_targets");

static void skew(void *pointer, size_t number)
{
    const void *function = NULL;
    const void *thunk = skew_thunks + THUNK_SIZE * number;
    memcpy(&function, pointer, sizeof function);
    if (function != NULL) {
        skew_targets[number].function = function;
        memcpy(pointer, &thunk, sizeof thunk);
    }
}

#else

static void skew(void *pointer, size_t number)
{
    (void)pointer, (void)number;
}

#endif

void skew_entry_point(q2_entry_point **entry)
{
    skew(entry, 0);
}

void skew_exports(q2_game *game)
{
    for (size_t i = 0; i < EXPORTS; i++) {
        skew((char *)game + offsetof(q2_game, init) + i * sizeof(void *), 1 + i);
    }
}

/* The trace returns a struct, and never passes through the plug-in. */
void skew_imports(q2_engine *engine)
{
    for (size_t i = 0; i < IMPORTS; i++) {
        if (i != TRACE) {
            skew((char *)engine + i * sizeof(void *), 1 + EXPORTS + i);
        }
    }
}
