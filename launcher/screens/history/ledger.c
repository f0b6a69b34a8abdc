#include "screens/history/ledger.h"

enum {
    PAGE_ROWS = 128,
    ROWS_AHEAD = 16
};

void parlor_ledger_start(ParlorLedger *ledger, ParlorArchive *archive)
{
    *ledger = (ParlorLedger){archive->worker, .coming.store = archive->store};
}

void parlor_ledger_stop(ParlorLedger *ledger)
{
    parlor_worker_wait(ledger->worker, &ledger->job);
    g_clear_pointer(&ledger->page.matches, g_ptr_array_unref);
    g_clear_pointer(&ledger->coming.matches, g_ptr_array_unref);
    parlor_stored_match_destroy(ledger->selected);
}

static void read_page(void *context)
{
    ParlorLedgerPage *page = context;
    page->total = parlor_store_count(page->store, page->filter, 0, &page->error);
    if (page->total > 0 && page->sought)
        page->middle = parlor_store_count(page->store, page->filter, page->sought, &page->error);
    if (page->total < 0 || page->middle < 0)
        return;
    page->first = MAX(0, MIN(page->middle, page->total) - PAGE_ROWS / 2);
    page->matches =
        parlor_store_page(page->store, page->filter, page->first, PAGE_ROWS, &page->error);
    if (!page->matches)
        return;
    /* Another program may have changed the list since it was counted. */
    int end = page->first + (int)page->matches->len;
    page->total = page->matches->len < PAGE_ROWS ? end : MAX(page->total, end);
}

static void ask(ParlorLedger *ledger, int middle)
{
    ledger->coming =
        (ParlorLedgerPage){ledger->coming.store, ledger->filter, ledger->sought, middle};
    ledger->awaited = true;
    ledger->stale = false;
    parlor_worker_submit(ledger->worker, &ledger->job, read_page, &ledger->coming);
}

static void collect(ParlorLedger *ledger)
{
    ledger->awaited = false;
    if (ledger->stale) {
        g_clear_pointer(&ledger->coming.matches, g_ptr_array_unref);
        return;
    }
    g_clear_pointer(&ledger->page.matches, g_ptr_array_unref);
    ledger->page = ledger->coming;
    ledger->coming.matches = NULL;
    ledger->loaded = true;
    ledger->list.count = ledger->page.matches ? ledger->page.total : 0;
    if (ledger->sought || ledger->list.selected >= ledger->list.count)
        parlor_list_select(&ledger->list,
                           ledger->sought ? ledger->page.middle : ledger->list.selected);
    ledger->sought = 0;
    if (ledger->list.count == 0 || parlor_ledger_at(ledger, ledger->list.selected))
        g_clear_pointer(&ledger->selected, parlor_stored_match_destroy);
}

const ParlorStoredMatch *parlor_ledger_at(const ParlorLedger *ledger, int index)
{
    const ParlorLedgerPage *page = &ledger->page;
    index -= page->first;
    return page->matches && index >= 0 && index < (int)page->matches->len
               ? page->matches->pdata[index]
               : NULL;
}

void parlor_ledger_update(ParlorLedger *ledger)
{
    const ParlorList *list = &ledger->list;
    if (parlor_job_busy(&ledger->job))
        return;
    if (ledger->awaited)
        collect(ledger);
    int first = MAX(0, MIN(list->top, list->count) - ROWS_AHEAD),
        last = MIN(list->top + list->fitting + ROWS_AHEAD, list->count) - 1;
    bool lacking =
        list->count > 0 && !(parlor_ledger_at(ledger, first) && parlor_ledger_at(ledger, last));
    if (ledger->stale || lacking)
        ask(ledger, (first + last) / 2);
}

void parlor_ledger_refresh(ParlorLedger *ledger, int64_t sought)
{
    ledger->stale = true;
    ledger->sought = sought;
    /* What is at the selected place may change, so it has to be read too. */
    parlor_list_select(&ledger->list, ledger->list.selected);
    if (!parlor_job_busy(&ledger->job)) {
        g_clear_pointer(&ledger->coming.matches, g_ptr_array_unref);
        ask(ledger, ledger->list.selected);
    }
}

void parlor_ledger_filter(ParlorLedger *ledger, ParlorMatchFilter filter)
{
    ledger->filter = filter;
    parlor_list_select(&ledger->list, 0);
    parlor_ledger_refresh(ledger, 0);
}

const ParlorStoredMatch *parlor_ledger_selected(ParlorLedger *ledger)
{
    if (ledger->selected && ledger->selected_index == ledger->list.selected)
        return ledger->selected;
    g_clear_pointer(&ledger->selected, parlor_stored_match_destroy);
    const ParlorStoredMatch *stored = parlor_ledger_at(ledger, ledger->list.selected);
    if (!stored)
        return NULL;
    ledger->selected_index = ledger->list.selected;
    ledger->selected = g_memdup2(stored, sizeof *stored);
    ledger->selected->game = g_strdup(stored->game);
    ledger->selected->record = stored->record ? parlor_record_copy(stored->record) : NULL;
    return ledger->selected;
}
