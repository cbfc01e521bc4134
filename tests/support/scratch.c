#include "support/scratch.h"

#include <ftw.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static char folder[1024];

static int remove_entry(const char *path, const struct stat *entry, int type, struct FTW *place)
{
    (void)entry;
    (void)type;
    (void)place;
    return remove(path);
}

static void remove_scratch(void)
{
    nftw(folder, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
}

void enter_scratch(void)
{
    if (folder[0])
        return;
    const char *parent = getenv("TMPDIR");
    snprintf(folder, sizeof folder, "%s/starfray-test-XXXXXX", parent ? parent : "/tmp");
    ck_assert_ptr_nonnull(mkdtemp(folder));
    atexit(remove_scratch);
    ck_assert_int_eq(chdir(folder), 0);
}

void write_file(const char *path, const char *text)
{
    enter_scratch();
    char inner[256];
    snprintf(inner, sizeof inner, "%.*s", (int)strcspn(path, "/"), path);
    if (strchr(path, '/'))
        mkdir(inner, 0700);
    FILE *file = fopen(path, "wb");
    ck_assert_ptr_nonnull(file);
    const bool written = fputs(text, file) >= 0;
    ck_assert(fclose(file) == 0 && written);
}
