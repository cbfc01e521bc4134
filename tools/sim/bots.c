#include "bots.h"

#include "text/output.h"

#include <inttypes.h>

exit_code check_bot(const request *asked, const char *bot_command)
{
    fray_error error;
    return fray_bot_check(&(fray_bot_options){.command = bot_command}, &error) == FRAY_OK
               ? EXIT_DONE
               : report_usage(asked->command, "%s", error.message);
}

static void pass_on_log_line(void *context, const char *text)
{
    (void)context;
    write_at_once(stderr, "bot: %s\n", text);
}

void set_bots(const request *asked, fray_bot_options bots[FRAY_SIDE_COUNT])
{
    if (asked->bots[FRAY_ATTACKER] || asked->bots[FRAY_DEFENDER])
        fray_bot_adopt_orphans();
    for (int32_t side = 0; side < FRAY_SIDE_COUNT; side++)
        bots[side] = (fray_bot_options){
            .command = asked->bots[side], .turn_time = asked->turn_time, .log = pass_on_log_line};
}

void write_forfeits(FILE *to, const char *player, const fray_forfeits *forfeits)
{
    if (forfeits->battles == 0)
        return;
    line causes = {""};
    for (fray_forfeit cause = FRAY_FORFEIT_EXITED; cause < FRAY_FORFEIT_COUNT; cause++)
        if (forfeits->by_cause[cause] > 0)
            line_add(&causes, ", and ", "%s in %" PRId64, fray_forfeit_text(cause),
                     forfeits->by_cause[cause]);
    fputc('\n', to);
    write_line(to, "The %s forfeited %" PRId64 " battle%s: it %s.", player, forfeits->battles,
               fray_plural(forfeits->battles), causes.text);
    write_line(to, "In the first, on seed %" PRIu64 ", %s.", forfeits->first_seed,
               forfeits->first_detail);
}
