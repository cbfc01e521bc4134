/* campaign: runs that a policy plays. */
#include "inputs.h"
#include "progress.h"
#include "text/output.h"
#include "text/table.h"

#include <inttypes.h>

static void print_battle(const fray_run_view *view, const fray_run_battle *battle)
{
    print_line("Jump %d: %s at %s, %s in %d round%s. Lost %" PRId64 " of %" PRId64
               " BC, and destroyed %" PRId64 ".",
               battle->time + 1, fray_system_kind_name(battle->kind),
               view->systems[battle->system].name, battle->won ? "won" : "lost", battle->rounds,
               fray_plural(battle->rounds), battle->cost_lost, battle->fleet_cost,
               battle->cost_destroyed);
}

static exit_code print_designs(const fray_run_view *view)
{
    table lives = table_start(0);
    table_headings(&lives, "Design|From jump|Built|Lost|Scrapped|Left|Kills");
    for (const fray_run_design *life = view->designs; life < view->designs + view->design_count;
         life++) {
        const int32_t figures[] = {life->designed + 1, life->built, life->lost,
                                   life->scrapped,     life->ships, life->kills};
        table_text(&lives, life->design.name);
        for (size_t index = 0; index < COUNT_OF(figures); index++)
            table_number(&lives, figures[index]);
        table_end_row(&lives);
    }
    return table_print(&lives);
}

static exit_code print_story(const fray_run *run)
{
    fray_run_view view;
    if (fray_run_look(run, &view) != FRAY_OK)
        return report_no_memory();
    print_line("%s: %s, on %s, from seed %" PRIu64, fray_campaign_name(fray_run_campaign(run)),
               view.race->race.text, fray_difficulty_name(view.difficulty), view.seed);
    for (int32_t time = 0, battle = 0, news = 0; time <= view.time; time++) {
        for (; battle < view.battle_count && view.battles[battle].time == time; battle++)
            print_battle(&view, &view.battles[battle]);
        for (; news < view.news_count && view.news[news].time == time; news++)
            print_line("  %s", view.news[news].text);
    }
    print_line("%s", view.phase == FRAY_RUN_WON          ? "The run is won."
                     : view.phase == FRAY_RUN_FLEET_LOST ? "The fleet is lost."
                                                         : "Time has run out.");
    print_line("%s", "");
    return print_designs(&view);
}

static exit_code print_odds(const fray_campaign *campaign, const fray_campaign_odds *odds)
{
    print_line("%s: %" PRId64 " %s run%s on %s, from seed %" PRIu64, fray_campaign_name(campaign),
               odds->runs, fray_policy_name(odds->options.policy), fray_plural(odds->runs),
               fray_difficulty_name(odds->options.difficulty), odds->options.lab.seed);
    print_line("Won: %.1f%% (%.1f%% to %.1f%%)", 100 * odds->won.p, 100 * odds->won.low,
               100 * odds->won.high);
    print_line(
        "A run has %.1f battles on average. Their median is %d rounds, and %.0f%% cost a tenth "
        "of the fleet.",
        odds->mean_battles, odds->median_rounds, 100 * odds->costly_battles);
    line defeats = {""};
    for (int32_t index = 0; index < odds->sector_count; index++)
        line_add(&defeats, ", ", "%" PRId64 " in %s", odds->defeats[index],
                 fray_campaign_sector_name(campaign, index));
    print_line("Defeats: %s", defeats.text);
    line kinds = {""};
    line_add(&kinds, "", "beams %" PRId64 ", missiles %" PRId64, odds->wins_by_beams,
             odds->wins_by_missiles);
    for (fray_size size = FRAY_SIZE_SMALL; size <= FRAY_SIZE_HUGE; size++)
        line_add(&kinds, ", ", "%s %" PRId64, fray_size_name(size), odds->wins_by_size[size]);
    print_line("Wins by most of the last fleet: %s", kinds.text);
    return EXIT_DONE;
}

static exit_code play_runs(const request *asked, const fray_campaign *campaign)
{
    fray_campaign_options options = fray_campaign_defaults();
    options.race = fray_id_of(asked->race);
    options.policy = asked->policy;
    if (asked->has_difficulty)
        options.difficulty = asked->difficulty;
    progress_meter meter;
    progress_start(&meter, asked, chosen_seed(asked), &options.lab);
    fray_campaign_odds odds;
    fray_run *run = NULL;
    fray_error error;
    const fray_status status = fray_campaign_play(campaign, &options, &odds, &run, &error);
    progress_finish(&meter, status == FRAY_OK && odds.stopped);
    if (status != FRAY_OK)
        return report_error(&error);
    const exit_code code = asked->json ? print_json_text(fray_campaign_odds_json(&odds, run))
                           : run       ? print_story(run)
                                       : print_odds(campaign, &odds);
    fray_run_destroy(run);
    return code;
}

static exit_code play_campaign(const request *asked)
{
    fray_warnings warnings = {NULL, 0};
    const fray_load_options options = load_options(asked, &warnings);
    fray_error error;
    fray_campaign *campaign =
        fray_campaign_load(asked->operand_count > 0 ? asked->operands[0] : NULL, &options, &error);
    exit_code code = report_load(campaign != NULL, &warnings, &error);
    if (campaign)
        code = play_runs(asked, campaign);
    fray_campaign_destroy(campaign);
    return code;
}

const command campaign_command = {
    .name = "campaign",
    .operands = "[FILE]",
    .summary = "Play runs of the campaign without a person",
    .details = "A policy refits the fleet, and the commodore fights. One run prints its story.\n"
               "FILE is a campaign or a pack; otherwise it is The Road to Orion.",
    .option_groups = OPTIONS_SEED | OPTIONS_CAMPAIGN | OPTIONS_THREADS,
    .most_operands = 1,
    .run = play_campaign,
};
