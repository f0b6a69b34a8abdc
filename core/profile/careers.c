#include "profile/careers.h"

#include <string.h>

#include "base/language.h"
#include "base/words.h"
#include "bots/types.h"
#include "profile/people.h"
#include "rating/elo.h"
#include "store/finished.h"

enum {
    STEP = 32, /* the most that a match moves a settled rating */
    WEAKEST_LEVEL = 800,
    LEVEL_GAP = 200,
    RANDOM_RATING = 400,
    MOST_RIVALS = 64 /* a bit each */
};

struct ParlorCareers {
    GHashTable *by_key; /* ParlorCareer; also of guests and outside bots, for their ratings */
    const ParlorCatalog *catalog;
    const atomic_bool *stop;
};

typedef struct Player {
    int64_t person;       /* or 0 */
    ParlorCareer *career; /* NULL if its rating is fixed */
    double rating;
    uint64_t rivals; /* a bit for each of the career's that is on another side */
} Player;

/* What is the same for all matches that started alike. */
typedef struct Company {
    bool known, counts;
    Player players[PARLOR_MAX_SEATS];
} Company;

/* A side is a team, or else a seat. */
typedef struct Sides {
    int count;
    double ratings[PARLOR_MAX_SEATS];
    bool won[PARLOR_MAX_SEATS];
    int winners;
} Sides;

double parlor_level_rating(int level)
{
    return WEAKEST_LEVEL + LEVEL_GAP * level;
}

static void clear_rival(gpointer rival)
{
    g_free(((ParlorRival *)rival)->name);
}

static void free_career(gpointer data)
{
    ParlorCareer *career = data;
    g_array_unref(career->steps);
    g_array_unref(career->rivals);
    g_free(career);
}

static char *person_key(const ParlorGame *game, int64_t person)
{
    return g_strdup_printf("%s person %lld", game->plugin.id, (long long)person);
}

/* Takes the key. */
static ParlorCareer *find_or_begin(ParlorCareers *careers, char *key)
{
    ParlorCareer *career = g_hash_table_lookup(careers->by_key, key);
    if (career) {
        g_free(key);
        return career;
    }
    career = g_new(ParlorCareer, 1);
    *career = (ParlorCareer){PARLOR_FIRST_RATING, PARLOR_FIRST_RATING, .best_score = INT_MIN,
                             .steps = g_array_new(FALSE, FALSE, sizeof(ParlorCareerStep)),
                             .rivals = g_array_new(FALSE, FALSE, sizeof(ParlorRival))};
    g_array_set_clear_func(career->rivals, clear_rival);
    g_hash_table_insert(careers->by_key, key, career);
    return career;
}

/* 0 for a bot that has to earn its rating. */
static double fixed_rating(const ParlorGame *game, const char *bot)
{
    ParlorBotTypes levels = parlor_bot_levels(game);
    for (int level = 0; level < levels.count; level++)
        if (strcmp(levels.of[level]->name, bot) == 0)
            return parlor_level_rating(level);
    return strcmp(bot, parlor_random_bot.name) == 0 ? RANDOM_RATING : 0;
}

static int64_t person_at(const ParlorRecord *record, int seat)
{
    const ParlorSeatInfo *info = &record->seats[seat];
    if (*info->bot || info->remote)
        return 0;
    return seat == parlor_unclaimed_seat(record) ? PARLOR_FIRST_PERSON : MAX(info->profile, 0);
}

static Player find_player(ParlorCareers *careers, const ParlorGame *game,
                          const ParlorRecord *record, int seat)
{
    const ParlorSeatInfo *info = &record->seats[seat];
    Player player = {person_at(record, seat)};
    player.rating = *info->bot && !info->source ? fixed_rating(game, info->bot) : 0;
    if (player.rating > 0)
        return player;
    player.career = find_or_begin(
        careers, player.person ? person_key(game, player.person)
                 : *info->bot  ? g_strdup_printf("%s bot %s", game->plugin.id, info->bot)
                               : g_strdup_printf("%s guest %s", game->plugin.id, info->name));
    return player;
}

static int count_sides(const ParlorRecord *record)
{
    int teams = (int)json_array_size(record->teams);
    return teams ? MIN(teams, record->seat_count) : record->seat_count;
}

static Sides find_sides(const ParlorRecord *record, const Player *players)
{
    int members[PARLOR_MAX_SEATS] = {0};
    Sides sides = {count_sides(record)};
    for (int seat = 0; seat < record->seat_count; seat++) {
        int side = seat % sides.count;
        sides.ratings[side] += (players[seat].rating - sides.ratings[side]) / ++members[side];
        sides.won[side] |= parlor_seats_have(record->result.winners, seat);
    }
    for (int side = 0; side < sides.count; side++)
        sides.winners += sides.won[side];
    return sides;
}

static ParlorOutcome outcome_of(const ParlorRecord *record, const Sides *sides, int seat)
{
    bool won = sides->won[seat % sides->count];
    if (parlor_seats_have(record->result.conceded, seat) || record->seats[seat].left)
        return PARLOR_OUTCOME_LOSS;
    if (sides->count > 1 && (sides->winners == 0 || sides->winners == sides->count))
        return PARLOR_OUTCOME_DRAW;
    return won ? PARLOR_OUTCOME_WIN : PARLOR_OUTCOME_LOSS;
}

/* From -1 to 1: the result, less what the ratings foretold. Two who both lost, or both won, are not
   compared, so a win never lowers a rating and a loss never raises it. */
static double surprise(const Sides *sides, int side, ParlorOutcome outcome)
{
    double sum = 0;
    for (int other = 0; other < sides->count; other++)
        if (other != side && (sides->winners == 0 || outcome == PARLOR_OUTCOME_DRAW ||
                              sides->won[other] != (outcome == PARLOR_OUTCOME_WIN)))
            sum += (double)outcome / PARLOR_OUTCOME_WIN -
                   parlor_elo_share(sides->ratings[side] - sides->ratings[other]);
    return sum / MAX(1, sides->count - 1);
}

static void add_step(ParlorCareer *career, ParlorCareerStep step, int score)
{
    career->rating = step.rating;
    career->best_rating = career->steps->len ? MAX(career->best_rating, step.rating) : step.rating;
    career->tally.of[step.outcome]++;
    career->streak = step.outcome == PARLOR_OUTCOME_WIN ? career->streak + 1 : 0;
    career->best_streak = MAX(career->best_streak, career->streak);
    career->best_score = MAX(career->best_score, score);
    career->total_score += score;
    g_array_append_val(career->steps, step);
}

static char *name_rival(const ParlorRecord *record, int seat)
{
    const ParlorSeatInfo *info = &record->seats[seat];
    if (!*info->bot)
        return parlor_printable(*info->name ? info->name : _("Guest"));
    g_autofree char *bot = parlor_printable(parlor_translate(record->game, info->bot));
    return g_strdup_printf(_("Bot (%s)"), bot);
}

/* Its index, or -1 if there is no room. */
static int find_rival(GArray *rivals, const ParlorRecord *record, int seat, int64_t person)
{
    g_autofree char *name = person ? NULL : name_rival(record, seat);
    for (guint i = 0; i < rivals->len; i++) {
        const ParlorRival *rival = &g_array_index(rivals, ParlorRival, i);
        if (rival->person == person && g_strcmp0(rival->name, name) == 0)
            return (int)i;
    }
    if (rivals->len == MOST_RIVALS)
        return -1;
    ParlorRival rival = {person, g_steal_pointer(&name), *record->seats[seat].bot != '\0'};
    g_array_append_val(rivals, rival);
    return (int)rivals->len - 1;
}

/* Three bots of one level are one rival, met once. */
static uint64_t find_rivals(const ParlorRecord *record, const Player *players, int seat)
{
    int sides = count_sides(record);
    uint64_t rivals = 0;
    for (int other = 0; other < record->seat_count; other++) {
        int index = other % sides == seat % sides ? -1
                                                  : find_rival(players[seat].career->rivals, record,
                                                               other, players[other].person);
        rivals |= index < 0 ? 0 : (uint64_t)1 << index;
    }
    return rivals;
}

static bool counts(const ParlorRecord *record)
{
    bool has_person = false;
    for (int seat = 0; seat < record->seat_count; seat++)
        has_person |= person_at(record, seat) != 0;
    return has_person && !record->position && !parlor_record_last_fork(record);
}

static void meet_company(ParlorCareers *careers, const ParlorRecord *record, Company *company)
{
    const ParlorGame *game = parlor_catalog_find(careers->catalog, record->game, NULL);
    Player *players = company->players;
    company->known = true;
    company->counts = game && counts(record);
    for (int seat = 0; company->counts && seat < record->seat_count; seat++)
        players[seat] = find_player(careers, game, record, seat);
    for (int seat = 0; seat < record->seat_count; seat++)
        if (players[seat].person)
            players[seat].rivals = find_rivals(record, players, seat);
}

static bool add_match(void *context, const ParlorRecord *record, int64_t ended_ms, void *memo)
{
    ParlorCareers *careers = context;
    Company *company = memo;
    if (!company->known)
        meet_company(careers, record, company);
    if (!company->counts)
        return !atomic_load(careers->stop);
    Player *players = company->players;
    for (int seat = 0; seat < record->seat_count; seat++)
        if (players[seat].career)
            players[seat].rating = players[seat].career->rating;
    Sides sides = find_sides(record, players);
    for (int seat = 0; seat < record->seat_count; seat++) {
        ParlorCareer *career = players[seat].career;
        if (!career)
            continue;
        ParlorOutcome outcome = outcome_of(record, &sides, seat);
        double step = career->steps->len < PARLOR_PROVISIONAL_GAMES ? 2 * STEP : STEP,
               rating = career->rating + step * surprise(&sides, seat % sides.count, outcome);
        add_step(career, (ParlorCareerStep){ended_ms, rating, outcome},
                 record->result.scores[seat]);
        for (uint64_t rivals = players[seat].rivals; rivals; rivals &= rivals - 1)
            g_array_index(career->rivals, ParlorRival, __builtin_ctzll(rivals)).tally.of[outcome]++;
    }
    return !atomic_load(careers->stop);
}

static int compare_rivals(gconstpointer left, gconstpointer right)
{
    return parlor_tally_games(((const ParlorRival *)right)->tally) -
           parlor_tally_games(((const ParlorRival *)left)->tally);
}

ParlorCareers *parlor_careers_read(ParlorStore *store, const ParlorCatalog *catalog,
                                   const atomic_bool *stop, ParlorError *error)
{
    g_autoptr(ParlorCareers) careers = g_new(ParlorCareers, 1);
    *careers = (ParlorCareers){g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_career),
                               catalog, stop};
    if (!parlor_store_visit_finished(store, add_match, careers, sizeof(Company), error))
        return NULL;
    GHashTableIter all;
    g_hash_table_iter_init(&all, careers->by_key);
    for (gpointer career; g_hash_table_iter_next(&all, NULL, &career);)
        g_array_sort(((ParlorCareer *)career)->rivals, compare_rivals);
    return g_steal_pointer(&careers);
}

void parlor_careers_destroy(ParlorCareers *careers)
{
    if (!careers)
        return;
    g_hash_table_unref(careers->by_key);
    g_free(careers);
}

const ParlorCareer *parlor_career(const ParlorCareers *careers, int64_t person,
                                  const ParlorGame *game)
{
    g_autofree char *key = person_key(game, person);
    return careers ? g_hash_table_lookup(careers->by_key, key) : NULL;
}
