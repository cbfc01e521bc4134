#include "screens/battle/panels/forecast_text.h"
#include "screens/battle/orders/refusal_text.h"
#include "shared/device_looks.h"

/* The number of weapons firing together above which a forecast may take a frame's time. */
enum { LARGE_VOLLEY = 500 };

static void add(ui_bank_text *bank_text, ui_tone tone, const char *text)
{
    ui_forecast_line *line = &bank_text->lines[bank_text->line_count++];
    line->tone = tone;
    fray_text_copy(line->text, sizeof line->text, text);
}

/* Gives a tenth only for a mean below 10. */
static ui_string format_mean(double mean)
{
    return mean >= 9.95 || mean == floor(mean) ? format_short_amount(mean)
           : mean < 0.05                       ? string_format("<0.1")
                                               : string_format("%.1f", mean);
}

static void add_advantage(ui_bank_text *bank_text, const fray_forecast *forecast)
{
    const struct {
        const char *name;
        int32_t level;
    } terms[] = {{"+ weapon", forecast->weapon_bonus},
                 {"− cloak", forecast->cloak_bonus},
                 {"− range", forecast->range_penalty}};
    ui_string sum = string_format("attack %d − defense %d", forecast->attack, forecast->defense);
    for (size_t term = 0; term < SDL_arraysize(terms); term++)
        if (terms[term].level != 0)
            sum = string_format("%s %s %d", sum.text, terms[term].name, terms[term].level);
    add(bank_text, TONE_ADVANTAGE, sum.text);
}

static void add_strength(ui_bank_text *bank_text, const fray_forecast *forecast)
{
    const ui_string least = format_mean(forecast->min_damage);
    const ui_string most = format_mean(forecast->max_damage);
    add(bank_text, TONE_STRENGTH,
        string_format("%s shot%s of %s, %s %s", format_short_amount((double)forecast->shots).text,
                      fray_plural(forecast->shots),
                      forecast->min_damage == forecast->max_damage
                          ? most.text
                          : string_format("%s–%s", least.text, most.text).text,
                      bank_text->weapon->family == FRAY_FAMILY_BIOWEAPON ? "antidote" : "shield",
                      format_mean(forecast->shield).text)
            .text);
}

static void add_results(ui_bank_text *bank_text, const fray_forecast *forecast,
                        const fray_stack_view *target)
{
    const char *about = forecast->exact ? "" : "~";
    const ui_string damage =
        string_format("%s%s damage", about, format_mean(forecast->damage).text);
    if (bank_text->spread.most > 0)
        add(bank_text, TONE_SPREAD,
            string_format("%s%s %s%s, %s", about, format_mean(forecast->mean_kills).text,
                          target->is_colony ? "base" : "kill", forecast->mean_kills == 1 ? "" : "s",
                          damage.text)
                .text);
    else if (forecast->damage > 0)
        add(bank_text, TONE_RESULT, string_format("%s, no kill likely", damage.text).text);
    if (forecast->population > 0)
        add(bank_text, TONE_RESULT,
            string_format("~%s population killed", format_mean(forecast->population).text).text);
}

static void add_weapon(ui_bank_text *bank_text, const fray_forecast *forecast,
                       const fray_stack_view *target)
{
    add_advantage(bank_text, forecast);
    add_strength(bank_text, forecast);
    if (!forecast->lands) {
        add(bank_text, TONE_FUTILE, "The salvo cannot land from here");
        return;
    }
    if (forecast->blocked && forecast->population == 0) {
        add(bank_text, TONE_FUTILE, "No shot can get through");
        return;
    }
    add_results(bank_text, forecast, target);
    if (forecast->can_be_outrun)
        add(bank_text, TONE_CAUTION, "The target can outrun the salvo");
    if (forecast->evade_chance > 0)
        add(bank_text, TONE_CAUTION,
            string_format("%.0f%% chance that it is all evaded", 100 * forecast->evade_chance)
                .text);
    if (forecast->survival < 1)
        add(bank_text, TONE_CAUTION,
            string_format("Asteroids stop %.0f%% of it", 100 * (1 - forecast->survival)).text);
}

/* A salvo strikes in its target's turn, which begins with the split. */
static void add_wound_limit(ui_bank_text *bank_text, const fray_battle *battle, const fray_aim *aim,
                            const fray_view *view)
{
    if (!fray_battle_stops_at_wound_limit(battle, aim))
        return;
    const double left =
        view->stacks[aim->target].condition.hull - fray_battle_wound_limit(battle, aim->target);
    if (left > 0)
        add(bank_text, TONE_CAUTION,
            string_format("Wound limit: all past %s is wasted",
                          format_short_amount(ceil(left)).text)
                .text);
    else if (bank_text->weapon->family == FRAY_FAMILY_BEAM)
        add(bank_text, TONE_FUTILE, "Wasted: it is at its wound limit");
    else
        add(bank_text, TONE_PLAIN, "It lands after the split");
}

static void add_special(ui_bank_text *bank_text, const fray_forecast *forecast,
                        const fray_view *view, const ui_click_plan *plan)
{
    const fray_device device = bank_text->weapon->device;
    const fray_device_traits *traits = fray_device_traits_of(device);
    if (forecast->blocked)
        add(bank_text, TONE_FUTILE,
            traits->effect == FRAY_EFFECT_PUSH ? "There is no room to push it"
                                               : "It cannot do harm");
    else if (traits->effect != FRAY_EFFECT_HARM)
        add(bank_text, TONE_RESULT, device_look(device)->forecast);
    else
        add_results(bank_text, forecast, &view->stacks[plan->target]);
    if (traits->takes_a_move && plan->type != PLAN_ATTACK && plan->refusal == FRAY_NO_MOVE_LEFT)
        add(bank_text, TONE_FUTILE, "It needs a move left to step there");
    if (traits->blast && bank_text->fires && plan->enemies_hit)
        add(bank_text, TONE_RESULT,
            string_format("Also hits %s", stack_names(plan->enemies_hit, view).text).text);
    if (traits->blast && plan->friends_hit)
        add(bank_text, TONE_FUTILE,
            string_format("Also hits your %s", stack_names(plan->friends_hit, view).text).text);
}

static int32_t toward(int32_t from, int32_t to, int32_t range)
{
    return SDL_clamp(from, to - range, to + range);
}

/* A bank that does not reach is forecast from the nearest square on which it would. */
static fray_aim aim_of(const fray_view *view, const ui_click_plan *plan, int32_t bank)
{
    const int32_t range = view->stacks[view->acting].banks[bank].range;
    const fray_square target = view->stacks[plan->target].at;
    return (fray_aim){view->acting,
                      {toward(plan->to.x, target.x, range), toward(plan->to.y, target.y, range)},
                      bank,
                      plan->target};
}

static void add_forecast(ui_bank_text *bank_text, const ui_cached_forecast *cached,
                         const fray_view *view, const ui_click_plan *plan)
{
    if (cached->status != FRAY_OK) {
        add(bank_text, TONE_PLAIN,
            cached->status == FRAY_WRONG_TARGET ? "Does not work on this target"
                                                : capitalised(refusal_text(cached->status)).text);
        return;
    }
    const fray_bank_view *bank = &view->stacks[view->acting].banks[cached->aim.bank];
    if (fray_distance(cached->aim.from, plan->to) > 0)
        add(bank_text, TONE_CAUTION,
            string_format("Too far. From %d square%s away:", bank->range, fray_plural(bank->range))
                .text);
    if (!bank_is_special(bank) || cached->forecast.hit_chance < 1)
        bank_text->hit_chance = cached->forecast.hit_chance;
    bank_text->spread = cached->spread;
    if (bank_is_special(bank))
        add_special(bank_text, &cached->forecast, view, plan);
    else
        add_weapon(bank_text, &cached->forecast, &view->stacks[plan->target]);
}

static int32_t list_banks(const fray_stack_view *stack, const ui_click_plan *plan,
                          int32_t banks[FRAY_MAX_BANKS])
{
    int32_t count = 0;
    for (int32_t bank = 0; bank < stack->bank_count; bank++)
        if (plan->banks[bank])
            banks[count++] = bank;
    for (int32_t bank = 0; bank < stack->bank_count; bank++)
        if (!plan->banks[bank] && stack->banks[bank].ready)
            banks[count++] = bank;
    return count;
}

void forecast_text_write(ui_forecast_text *forecast_text, ui_forecast_cache *forecasts,
                         const fray_battle *battle, const fray_view *view,
                         const ui_click_plan *plan)
{
    const fray_stack_view *stack = &view->stacks[view->acting];
    int32_t banks[FRAY_MAX_BANKS] = {0};
    forecast_text->count = list_banks(stack, plan, banks);
    bool made_large = false;
    for (int index = 0; index < forecast_text->count; index++) {
        const fray_bank_view *bank = &stack->banks[banks[index]];
        const fray_aim aim = aim_of(view, plan, banks[index]);
        ui_bank_text *bank_text = &forecast_text->banks[index];
        *bank_text = (ui_bank_text){.weapon = bank->weapon, .fires = plan->banks[aim.bank]};
        const bool large = (int64_t)bank->count * stack->condition.count > LARGE_VOLLEY &&
                           !forecast_cache_find(forecasts, battle, &aim);
        if (large && made_large) {
            add(bank_text, TONE_PLAIN, "Working it out…");
            forecasts->behind = true;
        } else {
            add_forecast(bank_text, forecast_cache_get(forecasts, battle, &aim), view, plan);
            add_wound_limit(bank_text, battle, &aim, view);
        }
        made_large |= large;
    }
}
