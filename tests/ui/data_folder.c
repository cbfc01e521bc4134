#include "data_folder.h"

#include "support/suite.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { TEXT_SIZE = 65536, OPEN_FOLDERS = 8 };

ui_path make_folder(void)
{
    ui_path folder = {"/tmp/starfray-data-XXXXXX"};
    ck_assert_ptr_nonnull(mkdtemp(folder.text));
    return folder;
}

static int remove_entry(const char *path, const struct stat *facts, int type, struct FTW *place)
{
    (void)facts;
    (void)type;
    (void)place;
    return remove(path);
}

void remove_folder(const ui_path *folder)
{
    ck_assert_int_eq(nftw(folder->text, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS), 0);
}

ui_settings kept_in(const ui_path *folder)
{
    ui_settings settings = settings_defaults();
    settings.data_folder = folder->text;
    return settings;
}

void write_text(const char *path, const char *text)
{
    ck_assert_int_eq(fray_text_save(text, path, NULL), FRAY_OK);
}

bool file_holds(const char *path, const char *wanted)
{
    char text[TEXT_SIZE] = "";
    FILE *in = fopen(path, "r");
    ck_assert_ptr_nonnull(in);
    ck_assert_uint_gt(fread(text, 1, sizeof text - 1, in), 0);
    fclose(in);
    return strstr(text, wanted) != NULL;
}
