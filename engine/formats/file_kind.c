/* Telling a file's kind by its content, so that no output replaces a file of another kind. */
#include "core/error.h"
#include "core/text.h"
#include "formats/design_format.h"
#include "formats/input_files.h"
#include "formats/pack_files.h"
#include "formats/picture.h"
#include "formats/scenario_format.h"
#include "os/atomic_write.h"
#include "os/paths.h"
#include "os/read_file.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Only the header is read, as checking the steps would fight the whole battle again. */
static bool is_replay(const char *bytes, size_t size)
{
    const size_t mark = utf8_mark_length(bytes, size);
    json_t *header = json_loadb(bytes + mark, size - mark, JSON_DISABLE_EOF_CHECK, NULL);
    const bool found = json_is_integer(json_object_get(header, "engine")) &&
                       json_is_object(json_object_get(header, "scenario"));
    json_decref(header);
    return found;
}

/* The first element decides, so that a web page with a picture in it is not taken for one. */
static bool is_svg(const char *bytes, size_t size)
{
    char start[FRAY_PATH_SIZE] = "";
    memcpy(start, bytes, size < sizeof start ? size : sizeof start - 1);
    const char *at = start + utf8_mark_length(start, strlen(start));
    for (;;) {
        at += strspn(at, " \t\r\n");
        if (strncmp(at, "<?", 2) != 0 && strncmp(at, "<!", 2) != 0)
            return strncmp(at, "<svg", strlen("<svg")) == 0;
        at = strchr(at, '>');
        if (!at)
            return false;
        at++;
    }
}

/* The keys at the top decide, so a file keeps its kind while one of its values is wrong. */
static fray_file_kind kind_of_yaml(const char *path, const char *bytes, size_t size)
{
    load_context shared = {.warnings = NULL};
    input_files files = input_files_for(&shared);
    const reader *in = open_text(&files, bytes, size, "");
    fray_file_kind kind = FRAY_FILE_OTHER;
    if (in && is_pack_file(path, in->root) && !check_keys(in, in->root, &design_file_schema))
        kind = FRAY_FILE_PACK;
    else if (in && node_get(in->root, "run_format"))
        kind = FRAY_FILE_RUN;
    else if (in && node_get(in->root, "sectors"))
        kind = FRAY_FILE_CAMPAIGN;
    else if (in && is_scenario(in->root) && read_model(in, &(fray_model){FRAY_MODEL_TACTICAL}))
        kind = FRAY_FILE_SCENARIO;
    else if (in && check_keys(in, in->root, &design_file_schema))
        kind = FRAY_FILE_DESIGNS;
    input_files_release(&files);
    return kind;
}

static fray_file_kind kind_of_content(const char *path, const char *bytes, size_t size)
{
    if (begins_like_png(bytes, size))
        return FRAY_FILE_PNG;
    if (is_svg(bytes, size))
        return FRAY_FILE_SVG;
    return is_replay(bytes, size) ? FRAY_FILE_REPLAY : kind_of_yaml(path, bytes, size);
}

fray_file_kind fray_file_kind_of(const char *path)
{
    const file_status found = fs_status(path);
    if (found.type != FILE_IS_REGULAR || found.size == 0)
        return FRAY_FILE_NONE;
    FILE *stream = open_to_read(path);
    if (!stream)
        return FRAY_FILE_OTHER;
    size_t size = 0;
    char *bytes = read_whole_stream(stream, &size, NULL);
    fclose(stream);
    const fray_file_kind kind = bytes ? kind_of_content(path, bytes, size) : FRAY_FILE_OTHER;
    free(bytes);
    return kind;
}

static const char *kind_noun_of(fray_file_kind kind)
{
    switch (kind) {
    case FRAY_FILE_SCENARIO:
        return "a scenario";
    case FRAY_FILE_DESIGNS:
        return "a design file or mod";
    case FRAY_FILE_REPLAY:
        return "a replay";
    case FRAY_FILE_PNG:
        return "a PNG picture";
    case FRAY_FILE_SVG:
        return "an SVG picture";
    case FRAY_FILE_PACK:
        return "a pack";
    case FRAY_FILE_CAMPAIGN:
        return "a campaign";
    case FRAY_FILE_RUN:
        return "a saved run";
    case FRAY_FILE_NONE:
    case FRAY_FILE_OTHER:
        break;
    }
    return "a file of another kind";
}

/* Only a regular file counts, since one terminal may well be both read and written. */
static bool is_input(const char *path, const char *source)
{
    const file_status output = fs_status(path);
    return output.type == FILE_IS_REGULAR &&
           is_same_file(output, strcmp(source, "-") == 0 ? fs_status_of_open(STDIN_FILENO)
                                                         : fs_status(source));
}

static bool is_any_input(const char *path, const char *source, const fray_load_options *options)
{
    for (size_t index = 0; options && index < options->mod_count; index++)
        if (is_input(path, options->mods[index]))
            return true;
    return source && is_input(path, source);
}

fray_status fray_output_check(const char *path, fray_file_kind kind, const char *source,
                              const fray_load_options *options, fray_error *error)
{
    fray_error refusal;
    if (is_any_input(path, source, options)) {
        error_set(&refusal, FRAY_INVALID, "",
                  "is an input, and will not be replaced; choose another name");
        return error_in_file(refusal, path, error);
    }
    const fray_file_kind found = appends_to(path) ? FRAY_FILE_NONE : fray_file_kind_of(path);
    if (found != FRAY_FILE_NONE && found != kind) {
        error_set(&refusal, FRAY_INVALID, "",
                  "is %s, and will not be replaced by %s; choose another name", kind_noun_of(found),
                  kind_noun_of(kind));
        return error_in_file(refusal, path, error);
    }
    return check_writable(path, error);
}
