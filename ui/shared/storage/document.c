#include "shared/storage/document.h"

#include <string.h>

static void drop_versions_from(ui_document *document, int first)
{
    while (document->version_count > first)
        document->type->destroy(document->versions[--document->version_count].content);
}

static void add_version(ui_document *document, void *copy)
{
    if (document->version_count == document->version_limit) {
        document->type->destroy(document->versions[0].content);
        memmove(document->versions, document->versions + 1,
                (size_t)--document->version_count * sizeof *document->versions);
    }
    document->current = document->version_count++;
    document->versions[document->current] = (ui_version){copy, ++document->last_revision};
}

/* Follows every change. Content that no file can hold leaves the last copy in place. */
static void update_recovery(ui_document *document)
{
    ui_recovery *recovery = &document->recovery;
    fray_error *error = &document->recovery_error;
    ui_path copy;
    const ui_document_type *type = document->type;
    const bool saved = document_is_saved(document);
    if (!recovery->kind_folder.text[0] ||
        (!saved && type->has_fault && type->has_fault(document->content)))
        return;
    const bool updated =
        saved ? recovery_delete_copy(recovery, error) &&
                    recovery_set_last_file(recovery, document->path.text, error)
              : recovery_prepare(recovery, &(ui_original_file){document->path, document->noticed},
                                 &copy, error) &&
                    type->save(document->content, copy.text, error) == FRAY_OK;
    if (updated)
        error->status = FRAY_OK;
}

static void mark_as_saved(ui_document *document, const char *path, const char *status)
{
    if (path != document->path.text)
        fray_text_copy(document->path.text, sizeof document->path.text, path);
    document->saved_revision = document_revision(document);
    document->subject = NULL;
    document->status = status;
    document_ignore_file_change(document);
}

static void drop_content(ui_document *document)
{
    drop_versions_from(document, 0);
    if (document->content)
        document->type->destroy(document->content);
    document->content = NULL;
}

void document_release(ui_document *document)
{
    drop_content(document);
    locked_folder_close(&document->recovery.copy_folder);
}

void document_discard(ui_document *document)
{
    document->recovery_error.status = FRAY_OK;
    recovery_delete_copy(&document->recovery, &document->recovery_error);
    document->recovery.kind_folder.text[0] = '\0';
}

void document_retry_recovery(ui_document *document)
{
    if (document->recovery_error.status != FRAY_OK)
        update_recovery(document);
}

static bool set_content(ui_document *document, void *content, const char *path)
{
    if (!content)
        return false;
    void *copy = document->type->copy(content);
    if (!copy) {
        document->type->destroy(content);
        return false;
    }
    const bool reloaded = path[0] && strcmp(path, document->path.text) == 0;
    drop_content(document);
    document->content = content;
    add_version(document, copy);
    mark_as_saved(document, path, reloaded ? "reloaded" : NULL);
    document->written = (ui_file_stamp){{0}};
    document->changed(document->listener, reloaded ? CHANGE_RELOAD : CHANGE_OPEN);
    return true;
}

bool document_replace(ui_document *document, void *content, const char *path)
{
    if (!set_content(document, content, path))
        return false;
    update_recovery(document);
    return true;
}

void document_commit(ui_document *document, const void *subject)
{
    void *copy = document->type->copy(document->content);
    if (!copy) {
        document_revert(document);
        return;
    }
    const bool merges = subject && subject == document->subject;
    drop_versions_from(document, merges ? document->current : document->current + 1);
    add_version(document, copy);
    document->subject = subject;
    update_recovery(document);
    document->changed(document->listener, CHANGE_EDIT);
}

static void restore_version(ui_document *document, int version, ui_document_change change)
{
    if (!document->type->restore(document->content, document->versions[version].content))
        return;
    document->current = version;
    document->subject = NULL;
    update_recovery(document);
    document->changed(document->listener, change);
}

void document_revert(ui_document *document)
{
    restore_version(document, document->current, CHANGE_EDIT);
}

bool document_can_undo(const ui_document *document)
{
    return document->current > 0;
}

bool document_can_redo(const ui_document *document)
{
    return document->current + 1 < document->version_count;
}

void document_undo(ui_document *document)
{
    if (document_can_undo(document))
        restore_version(document, document->current - 1, CHANGE_UNDO);
}

void document_redo(ui_document *document)
{
    if (document_can_redo(document))
        restore_version(document, document->current + 1, CHANGE_REDO);
}

int64_t document_revision(const ui_document *document)
{
    return document->versions[document->current].revision;
}

bool document_is_saved(const ui_document *document)
{
    return document_revision(document) == document->saved_revision;
}

bool document_save(ui_document *document, const char *path, const fray_load_options *options,
                   fray_error *error)
{
    if (fray_output_check(path, document->type->file_kind, NULL, options, error) != FRAY_OK ||
        document->type->save(document->content, path, error) != FRAY_OK)
        return false;
    mark_as_saved(document, path, "saved");
    document->written = document->noticed;
    update_recovery(document);
    return true;
}

bool document_owns_file(const ui_document *document)
{
    return file_stamps_match(file_stamp_of(document->path.text), document->written);
}

bool document_file_changed(const ui_document *document)
{
    return file_changed_since(document->path.text, document->noticed);
}

void document_ignore_file_change(ui_document *document)
{
    document->noticed = file_stamp_of(document->path.text);
}

/* Replaces the content with that of the file `source`, and gives the document `path`. */
static bool load_content(ui_document *document, const char *source, const char *path,
                         const fray_load_options *options, fray_error *error)
{
    fray_file file;
    if (fray_file_load(source, options, &file, error) != FRAY_OK)
        return false;
    const bool fits = document->type->fits(document->content, &file);
    const bool loaded = fits && set_content(document, document->type->take(&file), path);
    fray_file_release(&file);
    if (!loaded) {
        *error = fits ? no_memory_error() : error_of("it is now another kind of file");
        fray_text_copy(error->file, sizeof error->file, source);
    }
    return loaded;
}

bool document_reload(ui_document *document, const fray_load_options *options, fray_error *error)
{
    document_ignore_file_change(document);
    if (!load_content(document, document->path.text, document->path.text, options, error))
        return false;
    update_recovery(document);
    return true;
}

void document_keep(ui_document *document, const char *data_folder, ui_editor_kind kind)
{
    document->recovery = recovery_for(data_folder, kind);
    if (document->path.text[0])
        update_recovery(document);
}

bool document_recover(ui_document *document, const char *wanted, const fray_load_options *options,
                      fray_error *error)
{
    ui_path copy;
    ui_original_file original;
    if (!recovery_claim(&document->recovery, wanted, &copy, &original))
        return true;
    if (!load_content(document, copy.text, original.path.text, options, error)) {
        fray_text_copy(error->file, sizeof error->file,
                       recovery_set_aside(&document->recovery).text);
        return false;
    }
    document->saved_revision = 0;
    document->status = NULL;
    /* If the file has changed since, the editor then asks which version to keep. */
    document->noticed = original.stamp;
    return true;
}

bool document_reopen(ui_document *document, const fray_load_options *options, fray_error *error)
{
    const ui_path path = recovery_last_file(&document->recovery);
    if (!path.text[0] || load_content(document, path.text, path.text, options, error))
        return true;
    /* A file that has gone is reported only once. */
    if (!path_exists(path.text))
        update_recovery(document);
    return false;
}
