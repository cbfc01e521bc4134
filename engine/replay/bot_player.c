/* fray_bot: holds a bot to its limits, and turns its requests into orders. */
#include "core/decimal.h"
#include "core/stopping.h"
#include "core/text.h"
#include "os/steady_clock.h"
#include "replay/bot_connection.h"
#include "replay/bot_session.h"
#include "tactical/history.h"
#include "tactical/state.h"

#include <stdlib.h>
#include <string.h>

#define PLAYER_PREFIX "bot:"
#define SECONDS_TO_FINISH 1.0

enum { REQUESTS_TO_FINISH = 100 };

/* All that goes with one run of the program. Zeroed, there is none. */
typedef struct bot_run {
    bot_connection *connection;
    fray_session *session;
    int32_t unanswered;  /* the first step that the bot is yet to be told of, or 0 */
    int32_t decided_at;  /* the step after which it gave its latest order */
    uint64_t hash_there; /* of that step */
    fray_ai *stand_in;   /* plays the rest of the turn after an `auto` */
    int32_t turn;        /* the battle's count of turns, for which the next two hold */
    double seconds_used;
    int32_t illegal_orders;
} bot_run;

struct fray_bot {
    fray_bot_options options;
    bot_run run;
    double deadline;
    fray_stop_check callers_check;
    bool caller_stopped;
    fray_forfeit forfeit;
    char detail[FRAY_MESSAGE_SIZE];
    char command[FRAY_MAX_BOT_COMMAND + 1];
};

const char *fray_bot_command(const char *player)
{
    const size_t length = strlen(PLAYER_PREFIX);
    return strncmp(player, PLAYER_PREFIX, length) == 0 ? player + length : NULL;
}

bool fray_turn_time_parse(const char *text, double *seconds)
{
    double given = 0;
    if (!decimal_parse(text, &given) || !(given > 0 && given <= FRAY_MAX_TURN_TIME))
        return false;
    *seconds = given;
    return true;
}

fray_status fray_bot_check(const fray_bot_options *options, fray_error *error)
{
    const char *command = options->command;
    if (!command || !command[strspn(command, " \t\n")])
        return error_invalid(error, "command", "a bot needs a command, as in bot:./my-bot");
    if (strlen(command) > FRAY_MAX_BOT_COMMAND)
        return error_invalid(error, "command", "a bot's command is at most %d bytes",
                             FRAY_MAX_BOT_COMMAND);
    if (!(options->turn_time >= 0 && options->turn_time <= FRAY_MAX_TURN_TIME))
        return error_invalid(error, "turn_time",
                             "a turn's time must be above 0 and at most %d seconds",
                             FRAY_MAX_TURN_TIME);
    return FRAY_OK;
}

fray_bot *fray_bot_create(const fray_bot_options *options, fray_error *error)
{
    if (fray_bot_check(options, error) != FRAY_OK)
        return NULL;
    fray_bot *bot = calloc(1, sizeof *bot);
    if (!bot) {
        error_no_memory(error);
        return NULL;
    }
    bot->options = *options;
    bot->options.command = memcpy(bot->command, options->command, strlen(options->command) + 1);
    if (options->turn_time == 0)
        bot->options.turn_time = FRAY_DEFAULT_TURN_TIME;
    return bot;
}

static void end_run(bot_run *run)
{
    connection_close(run->connection);
    fray_session_destroy(run->session);
    fray_ai_destroy(run->stand_in);
    *run = (bot_run){0};
}

void fray_bot_destroy(fray_bot *bot)
{
    if (bot)
        end_run(&bot->run);
    free(bot);
}

const char *fray_bot_forfeit_detail(const fray_bot *bot)
{
    return bot->detail;
}

/* Starts the program, unless one is running whose latest order is still in the replay. */
static fray_status ensure_run(fray_bot *bot, const fray_replay *replay, fray_error *error)
{
    bot_run *run = &bot->run;
    if (run->connection && run->decided_at < last_step_of(replay) &&
        fray_replay_step(replay, run->decided_at)->hash == run->hash_there)
        return FRAY_OK;
    end_run(run);
    run->session = refereed_session_create();
    if (!run->session)
        return error_no_memory(error);
    run->connection = connection_open(&bot->options, error);
    return run->connection ? FRAY_OK : FRAY_IO_ERROR;
}

static bool must_stop(void *context)
{
    fray_bot *bot = context;
    const fray_stop_check *callers = &bot->callers_check;
    bot->caller_stopped =
        bot->caller_stopped || (callers->wants_stop && callers->wants_stop(callers->context));
    return bot->caller_stopped || steady_seconds() >= bot->deadline;
}

static fray_stop_check limit_of(fray_bot *bot)
{
    return (fray_stop_check){must_stop, bot};
}

/* The deadline becomes the thread's check, so it also cuts short a request that is slow to answer.
 */
static void start_clock(fray_bot *bot, double seconds)
{
    bot->deadline = steady_seconds() + seconds;
    bot->caller_stopped = fray_thread_is_stopped();
    bot->callers_check = fray_thread_stop_when(limit_of(bot));
}

static void stop_clock(const fray_bot *bot)
{
    fray_thread_stop_when(bot->callers_check);
    if (bot->caller_stopped)
        mark_thread_stopped();
}

static void forfeit_on_time(fray_bot *bot)
{
    bot->forfeit = FRAY_FORFEIT_TIMEOUT;
    text_append(bot->detail, sizeof bot->detail, "it did not finish its turn in %g s",
                bot->options.turn_time);
}

static bool receive_request(fray_bot *bot, const char **request, size_t *size)
{
    switch (connection_receive(bot->run.connection, limit_of(bot), request, size)) {
    case TRANSFER_DONE:
        return true;
    case TRANSFER_GIVEN_UP:
        forfeit_on_time(bot);
        break;
    case TRANSFER_ENDED:
        bot->forfeit = FRAY_FORFEIT_EXITED;
        connection_describe_end(bot->run.connection, bot->detail, sizeof bot->detail);
        break;
    case TRANSFER_TOO_LONG:
        bot->forfeit = FRAY_FORFEIT_FLOOD;
        text_append(bot->detail, sizeof bot->detail, "it wrote a line of more than %d bytes",
                    FRAY_MAX_REQUEST_SIZE);
        break;
    }
    return false;
}

/* A bot that is merely late is still reading, so only one that has left the pipe full for half of
 * its time is taken to flood. */
static void send_answer(fray_bot *bot, const char *answer)
{
    const double seconds_left = bot->deadline - steady_seconds();
    if (connection_send(bot->run.connection, limit_of(bot), answer) == TRANSFER_DONE)
        return;
    if (seconds_left < bot->options.turn_time / 2) {
        forfeit_on_time(bot);
        return;
    }
    bot->forfeit = FRAY_FORFEIT_FLOOD;
    text_append(bot->detail, sizeof bot->detail, "it sent requests and did not read the answers");
}

static void count_illegal_order(fray_bot *bot, const fray_error *refusal)
{
    if (++bot->run.illegal_orders < FRAY_MAX_ILLEGAL_ORDERS)
        return;
    bot->forfeit = FRAY_FORFEIT_ILLEGAL;
    text_append(bot->detail, sizeof bot->detail,
                "%d of its requests in one turn were refused, the last because %s",
                FRAY_MAX_ILLEGAL_ORDERS, refusal->message);
    fray_text_printable(bot->detail, sizeof bot->detail, bot->detail);
}

/* Answers requests until one is an order, which it leaves in `result`, or the bot forfeits. False
 * when out of memory. */
static bool await_order(fray_bot *bot, const fray_replay *replay, request_result *result)
{
    bot_run *run = &bot->run;
    if (run->unanswered > 0) {
        const char *report = refereed_report(run->session, replay, run->unanswered);
        if (!report)
            return false;
        send_answer(bot, report);
    }
    run->unanswered = fray_replay_length(replay);
    const char *request = NULL;
    size_t size = 0;
    while (bot->forfeit == FRAY_FORFEIT_NONE && receive_request(bot, &request, &size)) {
        const char *answer = refereed_answer(run->session, replay, request, size, result);
        if (!answer)
            return false;
        if (result->effect == REQUEST_ORDER || result->effect == REQUEST_AUTO)
            break;
        if (result->effect == REQUEST_ILLEGAL)
            count_illegal_order(bot, &result->refusal);
        if (bot->forfeit == FRAY_FORFEIT_NONE && !fray_thread_is_stopped())
            send_answer(bot, answer);
    }
    return true;
}

/* False when out of memory. */
static bool find_order(fray_bot *bot, const fray_replay *replay, fray_decision *decision)
{
    bot_run *run = &bot->run;
    if (!run->stand_in) {
        request_result result = {.effect = REQUEST_ANSWERED};
        if (!await_order(bot, replay, &result))
            return false;
        decision->order = result.order;
        if (result.effect != REQUEST_AUTO)
            return true;
        run->stand_in = fray_ai_create(result.player);
        if (!run->stand_in)
            return false;
    }
    *decision = fray_ai_decide(run->stand_in, latest_battle(replay));
    if (fray_thread_is_stopped())
        forfeit_on_time(bot);
    return true;
}

static void begin_turn(bot_run *run, int32_t turn_number)
{
    fray_ai_destroy(run->stand_in);
    run->stand_in = NULL;
    run->turn = turn_number;
    run->seconds_used = 0;
    run->illegal_orders = 0;
}

static fray_status decide_in_time(fray_bot *bot, const fray_replay *replay, fray_decision *decision,
                                  fray_error *error)
{
    bot_run *run = &bot->run;
    if (run->turn != latest_battle(replay)->turns)
        begin_turn(run, latest_battle(replay)->turns);
    run->decided_at = last_step_of(replay);
    run->hash_there = fray_replay_step(replay, run->decided_at)->hash;
    const double started = steady_seconds();
    start_clock(bot, bot->options.turn_time - run->seconds_used);
    const bool had_memory = find_order(bot, replay, decision);
    stop_clock(bot);
    run->seconds_used += steady_seconds() - started;
    return bot->caller_stopped ? error_stopped(error)
           : had_memory        ? FRAY_OK
                               : error_no_memory(error);
}

static void clear_forfeit(fray_bot *bot)
{
    bot->forfeit = FRAY_FORFEIT_NONE;
    bot->detail[0] = '\0';
}

fray_status fray_bot_decide(fray_bot *bot, const fray_replay *replay, fray_decision *decision,
                            fray_error *error)
{
    const fray_battle *battle = latest_battle(replay);
    *decision = (fray_decision){.reason = FRAY_REASON_NONE};
    clear_forfeit(bot);
    if (!battle || fray_battle_phase(battle) == FRAY_PHASE_OVER) {
        error_set(error, FRAY_WRONG_PHASE, "", "the battle takes no more orders");
        return FRAY_WRONG_PHASE;
    }
    if (fray_battle_phase(battle) == FRAY_PHASE_BOMBARDMENT) {
        decision->order = fray_battle_bombard_order(battle);
        return FRAY_OK;
    }
    fray_status status = ensure_run(bot, replay, error);
    if (status == FRAY_OK)
        status = decide_in_time(bot, replay, decision, error);
    if (status != FRAY_OK || bot->forfeit != FRAY_FORFEIT_NONE)
        end_run(&bot->run);
    if (status != FRAY_OK)
        clear_forfeit(bot);
    else if (bot->forfeit != FRAY_FORFEIT_NONE)
        *decision = (fray_decision){.order = {.type = FRAY_ORDER_FORFEIT, .forfeit = bot->forfeit}};
    return status;
}

static void answer_last_requests(fray_bot *bot, const fray_replay *replay)
{
    const bot_run *run = &bot->run;
    const fray_stop_check limit = limit_of(bot);
    const char *answer =
        run->unanswered > 0 ? refereed_report(run->session, replay, run->unanswered) : NULL;
    request_result result = {.effect = REQUEST_ANSWERED};
    for (int32_t count = 0;
         !answer || connection_send(run->connection, limit, answer) == TRANSFER_DONE; count++) {
        const char *request = NULL;
        size_t size = 0;
        if (result.effect == REQUEST_GAVE_END || count == REQUESTS_TO_FINISH ||
            connection_receive(run->connection, limit, &request, &size) != TRANSFER_DONE)
            return;
        answer = refereed_answer(run->session, replay, request, size, &result);
    }
}

void fray_bot_finish(fray_bot *bot, const fray_replay *replay)
{
    const fray_battle *battle = latest_battle(replay);
    if (battle && fray_battle_phase(battle) == FRAY_PHASE_OVER &&
        bot->forfeit == FRAY_FORFEIT_NONE && ensure_run(bot, replay, NULL) == FRAY_OK) {
        start_clock(bot, SECONDS_TO_FINISH);
        answer_last_requests(bot, replay);
        connection_hang_up(bot->run.connection, limit_of(bot));
        stop_clock(bot);
    }
    end_run(&bot->run);
}
