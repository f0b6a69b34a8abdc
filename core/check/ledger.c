#include "check/ledger.h"

enum {
    ENOUGH_GAMES = 10,
    LAST_PLACE = 63
};

/* Event types that share their fields share an account: the author has thought about it. */
typedef struct Account {
    ParlorSighting first;
    bool varies;
    ParlorViewers blind;                 /* who was ever kept from it */
    uint64_t open_places, hidden_places; /* in its list, for the spectators */
    int64_t latest_game;
    int games[PARLOR_MAX_SEATS + 1]; /* in which it occurred with each viewer there */
} Account;

typedef struct ParlorTrialLedger {
    GHashTable *index;
    GPtrArray *accounts; /* as they first occurred */
    Account *latest;
} ParlorTrialLedger;

static guint hash_sighting(gconstpointer key)
{
    const ParlorSighting *sighting = key;
    return g_direct_hash(sighting->fields) + sighting->home;
}

static gboolean is_same_secret(gconstpointer first, gconstpointer second)
{
    const ParlorSighting *a = first, *b = second;
    return a->fields == b->fields && a->home == b->home;
}

void parlor_ledger_open(ParlorTrial *trial)
{
    trial->ledger = g_new(ParlorTrialLedger, 1);
    *trial->ledger =
        (ParlorTrialLedger){g_hash_table_new(hash_sighting, is_same_secret), g_ptr_array_new()};
}

static Account *account_of(ParlorTrialLedger *ledger, const ParlorSighting *sighting)
{
    if (ledger->latest && is_same_secret(&ledger->latest->first, sighting))
        return ledger->latest;
    Account *account = g_hash_table_lookup(ledger->index, sighting);
    if (!account) {
        account = g_new(Account, 1);
        *account = (Account){*sighting, .latest_game = -1};
        g_hash_table_insert(ledger->index, &account->first, account);
        g_ptr_array_add(ledger->accounts, account);
    }
    return ledger->latest = account;
}

void parlor_ledger_add(ParlorTrial *trial, const ParlorSighting *sighting)
{
    Account *account = account_of(trial->ledger, sighting);
    account->varies |= sighting->value != account->first.value;
    account->blind |= ~sighting->seers & (parlor_viewer_bit(trial->seats) - 1);
    uint64_t places = (uint64_t)1 << MIN(sighting->index, LAST_PLACE - 1) |
                      (uint64_t)sighting->is_last << LAST_PLACE;
    *(sighting->seers & 1 ? &account->open_places : &account->hidden_places) |= places;
    for (int i = 0; account->latest_game != trial->board->games && i <= trial->seats; i++)
        account->games[i]++;
    account->latest_game = trial->board->games;
}

char *parlor_secret_name(const ParlorEventType *type, const ParlorField *fields, uint32_t home)
{
    return g_strconcat(type ? type->name : "", type ? ":" : "",
                       parlor_general_place_at(fields, home).name, NULL);
}

static bool always_sees(const Account *account, int viewer)
{
    return account->games[viewer + 1] >= ENOUGH_GAMES &&
           !(account->blind & parlor_viewer_bit(viewer));
}

static bool find_audience(const ParlorGame *game, const Account *account, int *audience)
{
    int owner = account->first.owner;
    *audience = PARLOR_SPECTATOR;
    if (always_sees(account, PARLOR_SPECTATOR))
        return true;
    *audience = PARLOR_EVERY_SEAT;
    if (owner == PARLOR_NO_OWNER)
        return always_sees(account, 1) && account->blind == parlor_viewer_bit(PARLOR_SPECTATOR);
    /* In some games a seat sees every hand but its own, and in many its partners'. */
    ParlorSeats friends = parlor_with_teams(game, parlor_seat_bit(owner), PARLOR_MAX_SEATS);
    for (*audience = 0; *audience < PARLOR_MAX_SEATS; ++*audience)
        if (!parlor_seats_have(friends, *audience) && always_sees(account, *audience) &&
            always_sees(account, owner))
            return true;
    return false;
}

static void note_open_place(ParlorTrial *trial, const Account *account, const char *name)
{
    uint64_t open = account->open_places & ~account->hidden_places;
    if (account->first.owner != 0 || !open || account->games[0] < ENOUGH_GAMES)
        return;
    if (open >> LAST_PLACE)
        parlor_board_note(trial->board, "The last entry of the secret %s was never hidden.", name);
    else
        parlor_board_note(trial->board, "Entry %d of the secret %s was never hidden.",
                          __builtin_ctzll(open), name);
}

ParlorWatch parlor_ledger_suspect(ParlorTrial *trial)
{
    const GPtrArray *accounts = trial->ledger->accounts;
    ParlorWatch watch = {0};
    for (guint i = 0; i < accounts->len && !*watch.name; i++) {
        const Account *account = accounts->pdata[i];
        const ParlorSighting *first = &account->first;
        g_autofree char *name = parlor_secret_name(first->type, first->fields, first->home);
        if (account->varies && find_audience(trial->game, account, &watch.audience))
            g_strlcpy(watch.name, name, sizeof watch.name);
        else if (account->varies)
            note_open_place(trial, account, name);
    }
    return watch;
}
