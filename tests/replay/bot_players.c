/* Bots as players, through the C calls. */
#include "replay/cases.h"
#include "support/played_battles.h"
#include "tactical/history.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#define ASK(request) "echo '{\"cmd\": " request "}'; read -r answer; "
#define CAPTAIN_BOT "while :; do " ASK("\"auto\"") "done"

static int32_t lines_logged;
static char last_line[FRAY_MESSAGE_SIZE];
static char detail[FRAY_MESSAGE_SIZE];

static void note_line(void *context, const char *line)
{
    (void)context;
    lines_logged++;
    fray_text_copy(last_line, sizeof last_line, line);
}

static fray_replay *first_contact(void)
{
    fray_scenario *scenario = loaded("first-contact", NULL);
    fray_replay *replay = fray_replay_create(scenario, 1, NULL);
    fray_scenario_destroy(scenario);
    return replay;
}

static int lowest_free_descriptor(void)
{
    const int descriptor = open("/dev/null", O_RDONLY);
    close(descriptor);
    return descriptor;
}

/* The bot, if any, attacks the captain. Nothing of it may be left afterwards. */
static fray_status play(fray_replay *replay, const char *command, double turn_time)
{
    fray_ai *captain = fray_ai_create(FRAY_PLAYER_CAPTAIN);
    const fray_bot_options bots[FRAY_SIDE_COUNT] = {
        {.command = command, .turn_time = turn_time, .log = note_line}};
    const int free_before = lowest_free_descriptor();
    fray_bot_adopt_orphans();
    lines_logged = 0;
    const fray_status status =
        fray_replay_play(replay, (fray_ai *[]){captain, captain}, bots, detail, NULL);
    fray_ai_destroy(captain);
    ck_assert_int_eq(lowest_free_descriptor(), free_before);
    ck_assert(waitpid(-1, NULL, WNOHANG) < 0 && errno == ECHILD);
    return status;
}

/* It also checks that the battle can be stored and played again. */
static fray_outcome outcome_with(const char *command, double turn_time)
{
    fray_replay *replay = first_contact();
    ck_assert_int_eq(play(replay, command, turn_time), FRAY_OK);
    char *text = fray_replay_text(replay, NULL);
    fray_replay *stored = fray_replay_parse(text, strlen(text), NULL, NULL);
    fray_outcome outcome;
    ck_assert(stored && fray_replay_verified(stored));
    ck_assert_int_eq(fray_replay_outcome(stored, &outcome), FRAY_OK);
    ck_assert_uint_eq(outcome.hash, fray_battle_hash(latest_battle(replay)));
    fray_text_destroy(text);
    fray_replay_destroy(stored);
    fray_replay_destroy(replay);
    return outcome;
}

START_TEST(a_bot_that_leaves_it_to_the_captain_fights_the_captains_battle)
{
    ck_assert_uint_eq(outcome_with(CAPTAIN_BOT, 0).hash, outcome_with(NULL, 0).hash);
}
END_TEST

START_TEST(a_bot_is_asked_only_in_its_own_turns_and_is_shown_the_result)
{
    const fray_outcome outcome = outcome_with(
        "while " ASK("\"state\"") "do case $answer in *'\"result\"'*) echo seen >&2; exit;; "
                                  "*'\"acting\":'[01],*) ;; *) exit 9;; esac; " ASK(
                                      "\"auto\"") "done",
        0);
    ck_assert_int_eq(outcome.ended, FRAY_ENDED_NO_CONFLICT);
    ck_assert_str_eq(last_line, "seen");
}
END_TEST

START_TEST(each_way_of_misbehaving_forfeits_with_its_cause)
{
    static const struct {
        const char *command;
        double turn_time;
        fray_forfeit cause;
        const char *detail;
    } bots[] = {
        {"exit 3", 0, FRAY_FORFEIT_EXITED, "exited with status 3"},
        {"kill -s KILL $$", 0, FRAY_FORFEIT_EXITED, "killed by signal 9"},
        {"sleep 600 & exit 4", 0, FRAY_FORFEIT_EXITED, "status 4"},
        {"exec sleep 600 >&-", 0, FRAY_FORFEIT_EXITED, "closed its standard output"},
        {"exec <&-; echo '{\"cmd\": \"end\"}'", 0, FRAY_FORFEIT_EXITED, "status 0"},
        {"printf 'a\\033[2J\\377' >&2", 0, FRAY_FORFEIT_EXITED, "\"a?[2J?\""},
        {"sleep 600", 0.1, FRAY_FORFEIT_TIMEOUT, "in 0.1 s"},
        {"while :; do " ASK("\"legal\"") "done", 0.3, FRAY_FORFEIT_TIMEOUT, "in 0.3 s"},
        {"while :; do " ASK("\"branch\"") "done", 0.3, FRAY_FORFEIT_TIMEOUT, "in 0.3 s"},
        {"cat /dev/zero", 0, FRAY_FORFEIT_FLOOD, "more than 65536 bytes"},
        {"yes '{\"cmd\": \"state\"}'", 2, FRAY_FORFEIT_FLOOD, "did not read"},
        {"yes", 0, FRAY_FORFEIT_ILLEGAL, "not JSON"},
        {"while :; do " ASK("\"legal\"") ASK("\"undo\"") "done", 0, FRAY_FORFEIT_ILLEGAL,
         "only inside a branch"},
        {"while :; do " ASK("\"move\", \"to\": [9, 7]") "done", 0, FRAY_FORFEIT_ILLEGAL, "100 of"},
    };
    for (size_t index = 0; index < COUNT_OF(bots); index++) {
        const fray_outcome outcome = outcome_with(bots[index].command, bots[index].turn_time);
        ck_assert_msg(outcome.forfeit == bots[index].cause, "%s: %s", bots[index].command, detail);
        ck_assert_int_eq(outcome.ended, FRAY_ENDED_FORFEIT);
        ck_assert_int_eq(outcome.winner, FRAY_DEFENDER_WINS);
        ASSERT_HOLDS(detail, bots[index].detail);
    }
}
END_TEST

START_TEST(only_so_much_of_a_bots_standard_error_is_passed_on)
{
    ck_assert_int_eq(outcome_with("seq 100000 >&2; " CAPTAIN_BOT, 0).forfeit, FRAY_FORFEIT_NONE);
    ck_assert_int_eq(lines_logged, FRAY_MAX_BOT_LOG_LINES);
}
END_TEST

/* A pipe reads as ended only when every process that had it open for writing is gone. */
START_TEST(a_bots_children_end_with_it)
{
    enter_scratch();
    ck_assert_int_eq(mkfifo("held", 0600), 0);
    struct pollfd held = {open("held", O_RDONLY | O_NONBLOCK | O_CLOEXEC), POLLIN, 0};
    outcome_with("exec 3>held; sleep 600 & " CAPTAIN_BOT, 0);
    ck_assert(poll(&held, 1, 20000) == 1 && (held.revents & POLLHUP));
    close(held.fd);
}
END_TEST

static bool stop_on_third_asking(void *count)
{
    return ++*(int32_t *)count >= 3;
}

START_TEST(stopping_the_thread_ends_the_wait_without_a_forfeit)
{
    fray_replay *replay = first_contact();
    int32_t count = 0;
    fray_thread_stop_when((fray_stop_check){stop_on_third_asking, &count});
    ck_assert_int_eq(play(replay, "sleep 600", FRAY_MAX_TURN_TIME), FRAY_STOPPED);
    ck_assert(fray_thread_is_stopped());
    fray_thread_stop_when((fray_stop_check){0});
    ck_assert_int_eq(fray_battle_phase(latest_battle(replay)), FRAY_PHASE_FIGHTING);
    ck_assert_str_eq(detail, "");
    fray_replay_destroy(replay);
}
END_TEST

START_TEST(a_bot_starts_afresh_when_its_order_is_taken_back)
{
    fray_replay *replay = first_contact();
    fray_bot *bot = fray_bot_create(&(fray_bot_options){.command = ASK("\"end\"") "exit"}, NULL);
    fray_decision made;
    for (int32_t attempt = 0; attempt < 2; attempt++) {
        fray_replay_rewind(replay, 0);
        ck_assert_int_eq(fray_bot_decide(bot, replay, &made, NULL), FRAY_OK);
        ck_assert_int_eq(made.order.type, FRAY_ORDER_END);
        ck_assert_int_eq(fray_replay_apply_decision(replay, &made), FRAY_OK);
    }
    ck_assert_int_eq(fray_bot_decide(bot, replay, &made, NULL), FRAY_OK);
    ck_assert_int_eq(made.order.type, FRAY_ORDER_FORFEIT);
    fray_bot_destroy(bot);
    fray_replay_destroy(replay);
}
END_TEST

void add_bot_player_cases(Suite *suite)
{
    ADD_CASE(suite, "bots", a_bot_that_leaves_it_to_the_captain_fights_the_captains_battle,
             a_bot_is_asked_only_in_its_own_turns_and_is_shown_the_result,
             each_way_of_misbehaving_forfeits_with_its_cause,
             only_so_much_of_a_bots_standard_error_is_passed_on, a_bots_children_end_with_it,
             stopping_the_thread_ends_the_wait_without_a_forfeit,
             a_bot_starts_afresh_when_its_order_is_taken_back);
}
