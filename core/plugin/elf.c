#include "plugin/elf.h"

#include <errno.h>
#include <fcntl.h>
#include <link.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/language.h"

enum {
    LARGEST_TABLE = 64 << 20
};

typedef struct Reader {
    int file;
    uint64_t length;
    ElfW(Ehdr) header;
    ElfW(Shdr) * sections;
    ParlorElf *elf;
} Reader;

/* The linker puts this program's own header there. */
extern const ElfW(Ehdr) own_header __asm__("__ehdr_start");

static bool is_inside(const Reader *reader, uint64_t offset, uint64_t bytes)
{
    return offset <= reader->length && bytes <= reader->length - offset;
}

/* With a zero after it, or NULL. */
static void *read_part(const Reader *reader, uint64_t offset, uint64_t bytes)
{
    if (!is_inside(reader, offset, bytes) || bytes > LARGEST_TABLE)
        return NULL;
    g_autofree void *part = g_malloc0(bytes + 1);
    return pread(reader->file, part, bytes, (off_t)offset) == (ssize_t)bytes
               ? g_steal_pointer(&part)
               : NULL;
}

static bool read_header(Reader *reader, ParlorError *error)
{
    struct stat status;
    ElfW(Ehdr) *header = &reader->header;
    if (fstat(reader->file, &status) != 0 || !S_ISREG(status.st_mode))
        return parlor_fail(error, _("it is not a file"));
    if (status.st_size == 0)
        return parlor_fail(error, _("the file is empty"));
    if (pread(reader->file, header, sizeof *header, 0) != sizeof *header ||
        memcmp(header->e_ident, ELFMAG, SELFMAG) != 0)
        return parlor_fail(error, _("it is not a shared library"));
    if (header->e_machine != own_header.e_machine ||
        header->e_ident[EI_CLASS] != own_header.e_ident[EI_CLASS])
        return parlor_fail(error, _("it was built for another kind of machine"));
    if (header->e_type != ET_DYN || header->e_phentsize != sizeof(ElfW(Phdr)))
        return parlor_fail(error, _("it is not a shared library"));

    reader->length = (uint64_t)status.st_size;
    g_autofree ElfW(Phdr) *segments =
        read_part(reader, header->e_phoff, header->e_phnum * sizeof *segments);
    for (int i = 0; i < header->e_phnum; i++)
        if (!segments || !is_inside(reader, segments[i].p_offset, segments[i].p_filesz))
            return parlor_fail(error, _("the file is cut off"));
    return true;
}

typedef struct Table {
    void *entries;
    size_t count;
} Table;

static void clear_table(Table *table)
{
    g_free(table->entries);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Table, clear_table)

static Table read_table(const Reader *reader, size_t index, size_t entry_bytes)
{
    if (index >= reader->header.e_shnum)
        return (Table){0};
    const ElfW(Shdr) *section = &reader->sections[index];
    void *entries = read_part(reader, section->sh_offset, section->sh_size);
    return (Table){entries, entries ? section->sh_size / entry_bytes : 0};
}

static char *keep_name(const Reader *reader, const Table *names, uint64_t at)
{
    return g_string_chunk_insert(reader->elf->names,
                                 at < names->count ? (char *)names->entries + at : "");
}

static void read_defined(const Reader *reader, size_t index, GArray *list, bool locals_too)
{
    g_auto(Table) symbols = read_table(reader, index, sizeof(ElfW(Sym)));
    g_auto(Table) names = read_table(reader, reader->sections[index].sh_link, 1);
    for (size_t i = 0; i < symbols.count; i++) {
        const ElfW(Sym) *symbol = (ElfW(Sym) *)symbols.entries + i;
        if (symbol->st_shndx == SHN_UNDEF || symbol->st_shndx == SHN_ABS ||
            (!locals_too && ELF32_ST_BIND(symbol->st_info) == STB_LOCAL))
            continue;
        ParlorElfSymbol found = {keep_name(reader, &names, symbol->st_name), symbol->st_value,
                                 symbol->st_size, ELF32_ST_TYPE(symbol->st_info) == STT_OBJECT};
        g_array_append_val(list, found);
    }
}

static void read_imports(const Reader *reader, size_t index)
{
    size_t link = reader->sections[index].sh_link;
    g_auto(Table) symbols = read_table(reader, link, sizeof(ElfW(Sym)));
    if (symbols.count == 0 || reader->sections[link].sh_type != SHT_DYNSYM)
        return;
    g_auto(Table) names = read_table(reader, reader->sections[link].sh_link, 1);
    g_auto(Table) slots = read_table(reader, index, sizeof(ElfW(Rela)));
    for (size_t i = 0; i < slots.count; i++) {
        const ElfW(Rela) *slot = (ElfW(Rela) *)slots.entries + i;
        size_t number = slot->r_info >> (sizeof(void *) == 8 ? 32 : 8);
        const ElfW(Sym) *symbol = (ElfW(Sym) *)symbols.entries + MIN(number, symbols.count - 1);
        if (number == 0 || number >= symbols.count || symbol->st_shndx != SHN_UNDEF)
            continue;
        ParlorElfSymbol found = {keep_name(reader, &names, symbol->st_name), slot->r_offset};
        g_array_append_val(reader->elf->imports, found);
    }
}

static void read_libraries(const Reader *reader, size_t index)
{
    g_auto(Table) entries = read_table(reader, index, sizeof(ElfW(Dyn)));
    g_auto(Table) names = read_table(reader, reader->sections[index].sh_link, 1);
    for (size_t i = 0; i < entries.count; i++) {
        const ElfW(Dyn) *entry = (ElfW(Dyn) *)entries.entries + i;
        if (entry->d_tag == DT_NEEDED)
            g_ptr_array_add(reader->elf->libraries, keep_name(reader, &names, entry->d_un.d_val));
    }
}

static ParlorElf *read_sections(Reader *reader)
{
    ParlorElf *elf = reader->elf = g_new(ParlorElf, 1);
    *elf = (ParlorElf){g_array_new(FALSE, FALSE, sizeof(ParlorElfSymbol)),
                       g_array_new(FALSE, FALSE, sizeof(ParlorElfSymbol)),
                       g_array_new(FALSE, FALSE, sizeof(ParlorElfSymbol)), g_ptr_array_new(),
                       g_string_chunk_new(4096)};
    g_autofree ElfW(Shdr) *sections = reader->sections =
        read_part(reader, reader->header.e_shoff, reader->header.e_shnum * sizeof *sections);
    for (size_t i = 0; sections && i < reader->header.e_shnum; i++) {
        if (sections[i].sh_type == SHT_DYNSYM)
            read_defined(reader, i, elf->exports, false);
        else if (sections[i].sh_type == SHT_SYMTAB)
            read_defined(reader, i, elf->own, true);
        else if (sections[i].sh_type == SHT_RELA)
            read_imports(reader, i);
        else if (sections[i].sh_type == SHT_DYNAMIC)
            read_libraries(reader, i);
    }
    return elf;
}

ParlorElf *parlor_elf_read(const char *path, ParlorError *error)
{
    Reader reader = {open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK)};
    if (reader.file < 0) {
        parlor_fail(error, "%s", g_strerror(errno));
        return NULL;
    }
    ParlorElf *elf = read_header(&reader, error) ? read_sections(&reader) : NULL;
    close(reader.file);
    return elf;
}

void parlor_elf_free(ParlorElf *elf)
{
    if (!elf)
        return;
    g_array_unref(elf->exports);
    g_array_unref(elf->imports);
    g_array_unref(elf->own);
    g_ptr_array_unref(elf->libraries);
    g_string_chunk_free(elf->names);
    g_free(elf);
}

const char *parlor_elf_name_at(const ParlorElf *elf, uintptr_t offset)
{
    for (guint i = 0; i < elf->own->len; i++) {
        const ParlorElfSymbol *symbol = &g_array_index(elf->own, ParlorElfSymbol, i);
        if (offset >= symbol->offset && offset - symbol->offset < symbol->bytes)
            return symbol->name;
    }
    return NULL;
}
