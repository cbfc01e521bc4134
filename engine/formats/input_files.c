#include "formats/input_files.h"

#include "core/text.h"
#include "formats/design_format.h"
#include "formats/pack_paths.h"
#include "os/paths.h"
#include "os/read_file.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

typedef struct input {
    reader file;
    struct input *older;
    char path[FRAY_PATH_SIZE];
    file_path pack_folder;
    document parsed;
    file_status on_disk; /* missing for text and standard input */
} input;

input_files input_files_for(load_context *shared)
{
    return (input_files){.shared = shared, .values_left = MAX_VALUES, .files_left = FRAY_MAX_FILES};
}

void input_files_release(input_files *files)
{
    while (files->newest) {
        input *older = files->newest->older;
        document_release_nodes(&files->newest->parsed);
        free(files->newest);
        files->newest = older;
    }
}

fray_status error_newer_format(fray_error *error, int32_t format)
{
    return error_invalid(error, "format",
                         "format %d is newer than Starfray %s, which reads format %d", format,
                         fray_version(), FRAY_FORMAT);
}

/* Runs before any other key is checked: a newer format may well have keys that this release lacks.
 */
static bool check_format(const reader *in)
{
    typedef struct header {
        int32_t format;
    } header;
    static const member format = MEMBER("format", header, format, 1, INT32_MAX);
    header read = {FRAY_FORMAT};
    const node *value = node_get(in->root, format.name);
    if (in->root->kind != NODE_MAPPING)
        return reader_fail(in, in->root,
                           "this is not a scenario, design file or mod: they consist of lines of "
                           "key: value");
    if (!value)
        return true;
    if (!read_member(in, &format, value, &read))
        return false;
    if (read.format <= FRAY_FORMAT)
        return true;
    error_newer_format(&in->shared->error, read.format);
    reader_locate(in, value);
    return false;
}

static input *fail_in_file(input_files *files, const char *path)
{
    fray_text_copy(files->shared->error.file, sizeof files->shared->error.file, path);
    return NULL;
}

/* A design has an engine too, and may come first, but its engine is never a number. */
static bool begins_like_replay(const char *text)
{
    static const char engine[] = "\"engine\"";
    static const char spaces[] = " \t\r\n";
    text += utf8_mark_length(text, strlen(text));
    if (text[strspn(text, spaces)] != '{')
        return false;
    while ((text = strstr(text, engine))) {
        text += strlen(engine);
        text += strspn(text, spaces);
        if (*text == ':' && isdigit((unsigned char)text[1 + strspn(text + 1, spaces)]))
            return true;
    }
    return false;
}

static input *load_as_replay(input_files *files, source_text *source, const char *path)
{
    fray_error *error = &files->shared->error;
    if (files->replay)
        *files->replay = fray_replay_parse(source->text, source->size, path, error);
    else
        error_set(error, FRAY_INVALID, "", "this is a replay, not a scenario, design file or mod");
    free(source->text);
    return fail_in_file(files, path);
}

static input *parse(input_files *files, const void *bytes, size_t size, const char *path)
{
    fray_error *error = &files->shared->error;
    source_text source;
    if (source_text_decode(bytes, size, &source, error) != FRAY_OK)
        return fail_in_file(files, path);
    if (begins_like_replay(source.text))
        return load_as_replay(files, &source, path);
    files->replay = NULL;
    source_text_prepare(&source);
    input *opened = calloc(1, sizeof *opened);
    const fray_status status =
        opened ? document_parse(&source, &files->values_left, &opened->parsed, error)
               : error_no_memory(error);
    free(source.text);
    if (opened) {
        opened->older = files->newest;
        files->newest = opened;
    }
    if (status != FRAY_OK)
        return fail_in_file(files, path);
    fray_text_copy(opened->path, sizeof opened->path, path);
    opened->file = (reader){files->shared, opened->path, opened->parsed.root, NULL};
    return check_format(&opened->file) ? opened : NULL;
}

const reader *open_text(input_files *files, const void *text, size_t size, const char *path)
{
    const input *opened = parse(files, text, size, path);
    return opened ? &opened->file : NULL;
}

static input *open_stream(input_files *files, FILE *stream, const char *path)
{
    size_t size = 0;
    char *bytes = read_whole_stream(stream, &size, &files->shared->error);
    input *opened = bytes ? parse(files, bytes, size, path) : fail_in_file(files, path);
    free(bytes);
    return opened;
}

static input *open_on_disk(input_files *files, const char *path)
{
    FILE *stream = open_to_read(path);
    if (!stream) {
        error_unreadable(&files->shared->error, errno);
        return fail_in_file(files, path);
    }
    input *opened = open_stream(files, stream, path);
    if (opened)
        opened->on_disk = fs_status_of_open(fileno(stream));
    fclose(stream);
    return opened;
}

static const reader *open_counted(input_files *files, const char *path, bool standard_input,
                                  const char *pack_folder)
{
    fray_error *error = &files->shared->error;
    input *opened = NULL;
    if (files->files_left-- <= 0) {
        error_set(error, FRAY_INVALID, "", "too many files at once: the limit is %d",
                  FRAY_MAX_FILES);
        fail_in_file(files, path);
    } else if (strlen(path) >= FRAY_PATH_SIZE) {
        error_unreadable(error, ENAMETOOLONG);
        fail_in_file(files, path);
    } else if (standard_input) {
        opened = open_stream(files, stdin, path);
    } else {
        opened = open_on_disk(files, path);
    }
    if (opened && pack_folder) {
        fray_text_copy(opened->pack_folder.text, sizeof opened->pack_folder.text, pack_folder);
        opened->file.pack_folder = opened->pack_folder.text;
    }
    return opened ? &opened->file : NULL;
}

const reader *open_path(input_files *files, const char *path)
{
    return open_counted(files, path, strcmp(path, "-") == 0, NULL);
}

const reader *open_path_in_pack(input_files *files, const char *path, const char *pack_folder)
{
    return open_counted(files, path, false, pack_folder);
}

static const reader *already_open(const input_files *files, const char *path)
{
    const file_status wanted = fs_status(path);
    for (const input *each = files->newest; each; each = each->older)
        if (is_same_file(each->on_disk, wanted))
            return &each->file;
    return NULL;
}

static joined_path join_to_folder_of(const char *from, const char *name)
{
    joined_path path = {""};
    if (fs_root_length(name) == 0)
        snprintf(path.text, sizeof path.text, "%.*s", path_folder_length(from), from);
    strncat(path.text, name, sizeof path.text - 1 - strlen(path.text));
    return path;
}

joined_path name_to_follow(const char *from, const char *name)
{
    joined_path followed;
    snprintf(followed.text, sizeof followed.text, "%s", name);
    const bool is_a_files_name = strchr(name, '\\') && !fs_is_separator('\\') &&
                                 fs_name_exists(join_to_folder_of(from, name).text);
    if (!is_a_files_name)
        backslashes_to_slashes(followed.text);
    return followed;
}

joined_path include_path(const char *from, const char *name)
{
    return join_to_folder_of(from, name_to_follow(from, name).text);
}

/* The files whose `designs` are being opened, from the innermost. */
typedef struct include_chain {
    const reader *file;
    const struct include_chain *outer;
} include_chain;

static bool is_in_chain(const include_chain *chain, const reader *file)
{
    while (chain && chain->file->root != file->root)
        chain = chain->outer;
    return chain;
}

static bool open_includes_of(input_files *files, const include_chain *chain);

static bool include(input_files *files, const include_chain *chain, const node *name)
{
    const reader *from = chain->file;
    if (!check_pack_input(from, name, name->text))
        return false;
    const joined_path joined = include_path(from->path, name->text);
    const char *path = joined.text;
    const reader *file = already_open(files, path);
    if (file)
        return !is_in_chain(chain, file) ||
               reader_fail(from, name, "%s includes itself", file->path);
    file = open_counted(files, path, false, from->pack_folder);
    const fray_error *error = &files->shared->error;
    if (!file && error->status == FRAY_IO_ERROR) {
        error_set(&files->shared->error, FRAY_IO_ERROR, "", "%s %s", path, error->message);
        reader_locate(from, name);
    }
    if (!file || !open_includes_of(files, &(include_chain){file, chain}))
        return false;
    files->included[files->included_count++] = file;
    return check_keys(file, file->root, &design_file_schema);
}

static bool open_includes_of(input_files *files, const include_chain *chain)
{
    const node *list = node_get(chain->file->root, "designs");
    for (const node *item = first_item(list); item; item = next_item(list, item))
        if (item->kind == NODE_TEXT && !include(files, chain, item))
            return false;
    return true;
}

bool open_included(input_files *files, const reader *from, included_files *opened)
{
    const size_t first = files->included_count;
    const bool all_open = open_includes_of(files, &(include_chain){from, NULL});
    *opened = (included_files){&files->included[first], files->included_count - first};
    return all_open;
}
