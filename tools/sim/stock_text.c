#include "stock_text.h"

#include "text/output.h"

exit_code print_stock_text(const request *asked, const stock_texts *stock)
{
    if (asked->mod_count > 0)
        fputs(PROGRAM ": warning: the text is printed as it is, so --mod has no effect\n", stderr);
    const char *name = asked->operands[0];
    line ids = {""};
    for (int32_t index = 0; stock->id_at(index); index++) {
        const char *id = stock->id_at(index);
        line_add(&ids, ", ", "%s", id);
        if (!fray_names_match(name, id))
            continue;
        if (asked->json)
            return print_json(json_pack("{ss ss}", "id", id, "text", stock->text_of(id)));
        fputs(stock->text_of(id), stdout);
        return EXIT_DONE;
    }
    line message = {""};
    line_add(&message, "", "no stock %s is called \"%s\"; they are %s", stock->noun, name,
             ids.text);
    fray_error error = {.status = FRAY_INVALID};
    fray_text_copy(error.message, sizeof error.message, message.text);
    return report_error(&error);
}
