/* GetProcAddress searches a library's export directory as it stands in memory, so this points ours
 * at longer tables. Their entries are 32-bit offsets from our own base, which may not reach another
 * library. So the tables and names are kept here, and each adopted function is reached by a jump of
 * our own. No code is written at run time. The layout is that of Microsoft's "PE Format". */
#include "system/libraries.h"
#include "system/windows/wide.h"

#include <stdlib.h>
#include <string.h>

#define MOST_EXPORTS 4096
#define JUMP_SIZE 8
#define TEXT_OF(number) #number
#define NUMBER(name) TEXT_OF(name)

#ifdef _WIN64
#define JUMP "jmp *targets+8*index(%rip)"
#else
#define JUMP "jmp *targets+4*index"
#endif

__attribute__((used)) static tai_sys_function *volatile targets[MOST_EXPORTS] __asm__("targets");
extern const char jumps[] __asm__("jumps");

/* clang-format off */
__asm__(".text\n"
        ".balign " NUMBER(JUMP_SIZE) "\n"
        "jumps:\n"
        ".set index, 0\n"
        ".rept " NUMBER(MOST_EXPORTS) "\n"
        JUMP "\n"
        ".balign " NUMBER(JUMP_SIZE) "\n"
        ".set index, index + 1\n"
        ".endr\n");
/* clang-format on */

extern char __ImageBase[]; /* NOLINT(bugprone-reserved-identifier): the linker's */

static struct {
    DWORD functions[MOST_EXPORTS];
    DWORD names[MOST_EXPORTS];   /* sorted, for a binary search */
    WORD ordinals[MOST_EXPORTS]; /* for each name, an index into `functions` */
    DWORD function_count, name_count;
    char text[32 * MOST_EXPORTS];
    size_t text_used;
} tables;

static void *at(void *library, size_t offset)
{
    return (char *)library + offset;
}

static DWORD own_offset(const void *address)
{
    return (DWORD)((uintptr_t)address - (uintptr_t)__ImageBase);
}

static IMAGE_EXPORT_DIRECTORY *exports_of(void *library)
{
    const IMAGE_NT_HEADERS *headers = at(library, (size_t)((IMAGE_DOS_HEADER *)library)->e_lfanew);
    const DWORD offset =
        headers->OptionalHeader.DataDirectory[IMAGE_DIRECTORY_ENTRY_EXPORT].VirtualAddress;
    return offset != 0 ? at(library, offset) : NULL;
}

static void copy_own(const IMAGE_EXPORT_DIRECTORY *own)
{
    tables.function_count = own->NumberOfFunctions;
    tables.name_count = own->NumberOfNames;
    memcpy(tables.functions, at(__ImageBase, own->AddressOfFunctions),
           own->NumberOfFunctions * sizeof *tables.functions);
    memcpy(tables.names, at(__ImageBase, own->AddressOfNames),
           own->NumberOfNames * sizeof *tables.names);
    memcpy(tables.ordinals, at(__ImageBase, own->AddressOfNameOrdinals),
           own->NumberOfNames * sizeof *tables.ordinals);
}

static bool add(const char *name, tai_sys_function *function)
{
    const size_t size = strlen(name) + 1;
    if (tables.function_count == MOST_EXPORTS || size > sizeof tables.text - tables.text_used) {
        return false;
    }
    const char *kept = memcpy(tables.text + tables.text_used, name, size);
    tables.text_used += size;
    const DWORD index = tables.function_count++;
    targets[index] = function;
    tables.functions[index] = own_offset(jumps) + JUMP_SIZE * index;

    DWORD place = tables.name_count++;
    for (; place > 0 && strcmp(at(__ImageBase, tables.names[place - 1]), name) > 0; place--) {
        tables.names[place] = tables.names[place - 1];
        tables.ordinals[place] = tables.ordinals[place - 1];
    }
    tables.names[place] = own_offset(kept);
    tables.ordinals[place] = (WORD)index;
    return true;
}

/* Microsoft's compiler marks a C++ name with ?, and the others with _Z. */
static bool is_of_c(const char *name)
{
    return name[0] != '?' && strncmp(name, "_Z", 2) != 0;
}

static bool publish(IMAGE_EXPORT_DIRECTORY *own)
{
    DWORD protection = 0;
    if (!VirtualProtect(own, sizeof *own, PAGE_READWRITE, &protection)) {
        return false;
    }
    own->AddressOfFunctions = own_offset(tables.functions);
    own->AddressOfNames = own_offset(tables.names);
    own->AddressOfNameOrdinals = own_offset(tables.ordinals);
    own->NumberOfFunctions = tables.function_count;
    own->NumberOfNames = tables.name_count;
    return VirtualProtect(own, sizeof *own, protection, &protection);
}

bool tai_sys_adopt_exports(void *library)
{
    IMAGE_EXPORT_DIRECTORY *own = exports_of(__ImageBase);
    const IMAGE_EXPORT_DIRECTORY *other = exports_of(library);
    if (own == NULL || other == NULL || tables.name_count > 0) {
        return own != NULL;
    }
    copy_own(own);
    /* Another proxy may have patched its tables, with offsets that wrap around in 32 bits. */
    const DWORD *names = at(library, other->AddressOfNames);
    for (DWORD i = 0; i < other->NumberOfNames; i++) {
        const char *name = at(library, names[i]);
        if (is_of_c(name) && tai_sys_library_find(__ImageBase, name) == NULL &&
            !add(name, tai_sys_library_find(library, name))) {
            return false;
        }
    }
    return publish(own);
}
