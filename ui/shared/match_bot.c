#include "shared/match_bot.h"

#include "kit/os/errors.h"
#include "kit/text/text_buffer.h"
#include "platform/console.h"

#include <pthread.h>
#include <stdlib.h>

struct ui_match_bot {
    pthread_mutex_t lock; /* a cancelled job may still be running when the next begins */
    fray_bot *bot;
    fray_replay *replay;
};

static void complain(const char *start, const char *rest)
{
    ui_text_buffer line = {0};
    buffer_add(&line, "%s%s", start, rest);
    if (line.text)
        console_complain(line.text);
    free(line.text);
}

static void pass_on_log_line(void *context, const char *line)
{
    (void)context;
    complain("bot: ", line);
}

ui_match_bot *match_bot_create(const char *command, double turn_time, const fray_replay *replay,
                               fray_error *error)
{
    *error = no_memory_error();
    ui_match_bot *bot = calloc(1, sizeof *bot);
    if (!bot || pthread_mutex_init(&bot->lock, NULL) != 0) {
        free(bot);
        return NULL;
    }
    const fray_bot_options options = {
        .command = command, .turn_time = turn_time, .log = pass_on_log_line};
    bot->bot = fray_bot_create(&options, error);
    if (bot->bot)
        bot->replay =
            fray_replay_create(fray_replay_scenario(replay), fray_replay_seed(replay), error);
    if (bot->replay)
        return bot;
    match_bot_destroy(bot);
    return NULL;
}

void match_bot_destroy(ui_match_bot *bot)
{
    if (!bot)
        return;
    fray_bot_destroy(bot->bot);
    fray_replay_destroy(bot->replay);
    pthread_mutex_destroy(&bot->lock);
    free(bot);
}

static fray_status catch_up(fray_replay *replay, const fray_decision *orders, int32_t count)
{
    int32_t kept = 0;
    while (kept < count && kept + 1 < fray_replay_length(replay) &&
           fray_orders_equal(&orders[kept].order, &fray_replay_step(replay, kept + 1)->order))
        kept++;
    fray_replay_rewind(replay, kept);
    fray_status status = FRAY_OK;
    while (kept < count && status == FRAY_OK)
        status = fray_replay_apply_decision(replay, &orders[kept++]);
    return status;
}

static bool consult(ui_match_bot *bot, const fray_decision *orders, int32_t count,
                    fray_decision *decision)
{
    fray_error error = no_memory_error();
    fray_status status = catch_up(bot->replay, orders, count);
    if (status == FRAY_OK &&
        fray_battle_phase(fray_replay_battle(bot->replay, count)) == FRAY_PHASE_OVER) {
        fray_bot_finish(bot->bot, bot->replay);
        return false;
    }
    if (status == FRAY_OK)
        status = fray_bot_decide(bot->bot, bot->replay, decision, &error);
    if (status == FRAY_STOPPED)
        return false;
    if (status != FRAY_OK)
        *decision =
            (fray_decision){.order = {.type = FRAY_ORDER_FORFEIT, .forfeit = FRAY_FORFEIT_EXITED}};
    if (decision->order.type == FRAY_ORDER_FORFEIT)
        complain("starfray: a bot forfeits: ",
                 status == FRAY_OK ? fray_bot_forfeit_detail(bot->bot) : error.message);
    return true;
}

bool match_bot_consult(ui_match_bot *bot, const fray_decision *orders, int32_t count,
                       fray_decision *decision)
{
    pthread_mutex_lock(&bot->lock);
    const bool decided = consult(bot, orders, count, decision);
    pthread_mutex_unlock(&bot->lock);
    return decided;
}
