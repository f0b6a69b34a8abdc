#include "screens/parts/file_dialog.h"

#include <errno.h>

#include "base/language.h"
#include "base/paths.h"
#include "base/words.h"
#include "screens/parts/common.h"
#include "screens/parts/list.h"

enum {
    WIDTH = 660,
    HEIGHT = 500,
    MOST_ENTRIES = 5000,
    PATH_BYTES = 4096
};

typedef struct Entry {
    char *path, *label;
    char *order; /* folders first, and then as a file manager would */
    enum {
        PARENT,
        FOLDER,
        REPLAY
    } kind;
} Entry;

typedef struct Listing {
    char *path;
    GArray *entries;
    int replays;
    bool is_file, cut_short;
    int failure; /* an errno, or 0 */
} Listing;

struct ParlorFileDialog {
    ParlorDisplay *display;
    ParlorWorker *worker; /* its own, as a folder may be on a slow network */
    ParlorJob job;
    Listing shown, coming; /* the second belongs to the job while that is busy */
    bool open;
    ParlorFilePurpose purpose;
    ParlorList list;
    char typed[PATH_BYTES];
    char *usual_folder;
};

static bool picks_folder(const ParlorFileDialog *dialog)
{
    return dialog->purpose != PARLOR_FILES_IMPORT;
}

static void clear_entry(gpointer data)
{
    Entry *entry = data;
    g_free(entry->path);
    g_free(entry->label);
    g_free(entry->order);
}

static void clear_listing(Listing *listing)
{
    g_free(listing->path);
    g_clear_pointer(&listing->entries, g_array_unref);
    *listing = (Listing){0};
}

static void add_entry(Listing *listing, const char *name)
{
    g_autofree char *path = g_build_filename(listing->path, name, NULL),
                    *lower = g_ascii_strdown(name, -1);
    bool folder = g_file_test(path, G_FILE_TEST_IS_DIR);
    if (*name == '.' || !(folder || g_str_has_suffix(lower, ".json")))
        return;
    Entry entry = {g_steal_pointer(&path), parlor_printable(name), NULL, folder ? FOLDER : REPLAY};
    g_autofree char *folded = g_utf8_casefold(entry.label, -1);
    entry.order = g_utf8_collate_key_for_filename(folded, -1);
    listing->replays += !folder;
    g_array_append_val(listing->entries, entry);
}

static gint compare_entries(gconstpointer a, gconstpointer b)
{
    const Entry *first = a, *second = b;
    return first->kind != second->kind ? (int)first->kind - (int)second->kind
                                       : g_strcmp0(first->order, second->order);
}

static void read_folder(void *context)
{
    Listing *listing = context;
    listing->is_file = g_file_test(listing->path, G_FILE_TEST_IS_REGULAR);
    listing->entries = g_array_new(FALSE, FALSE, sizeof(Entry));
    g_array_set_clear_func(listing->entries, clear_entry);
    if (strcmp(listing->path, "/") != 0) {
        Entry up = {g_path_get_dirname(listing->path), g_strdup(_("Up one folder")), NULL, PARENT};
        g_array_append_val(listing->entries, up);
    }
    g_autoptr(GDir) folder = g_dir_open(listing->path, 0, NULL);
    listing->failure = folder ? 0 : errno;
    for (const char *name; folder && !listing->cut_short && (name = g_dir_read_name(folder));) {
        listing->cut_short = listing->entries->len > MOST_ENTRIES;
        if (!listing->cut_short)
            add_entry(listing, name);
    }
    g_array_sort(listing->entries, compare_entries);
}

/* From the folder that is shown. File managers copy a path as a URI. */
static char *resolve(const ParlorFileDialog *dialog, const char *path)
{
    bool at_home = strcmp(path, "~") == 0 || g_str_has_prefix(path, "~/");
    g_autofree char *whole = at_home ? g_build_filename(g_get_home_dir(), path + 1, NULL)
                                     : g_filename_from_uri(path, NULL, NULL);
    return g_canonicalize_filename(whole ? whole : path, dialog->shown.path);
}

static void go_to(ParlorFileDialog *dialog, const char *path)
{
    if (parlor_job_busy(&dialog->job))
        return;
    clear_listing(&dialog->coming);
    dialog->coming.path = resolve(dialog, path);
    parlor_worker_submit(dialog->worker, &dialog->job, read_folder, &dialog->coming);
}

static void go_to_typed(ParlorFileDialog *dialog)
{
    go_to(dialog, dialog->typed);
    *dialog->typed = '\0';
    dialog->display->ui->focus(dialog->display->ui, picks_folder(dialog) ? "choose" : "files");
}

ParlorFileDialog *parlor_file_dialog_create(ParlorDisplay *display)
{
    ParlorFileDialog *dialog = g_new0(ParlorFileDialog, 1);
    dialog->display = display;
    dialog->worker = parlor_worker_create(display->waker);
    g_autofree char *usual = parlor_documents_folder("replays");
    dialog->usual_folder = g_canonicalize_filename(usual, NULL);
    return dialog;
}

void parlor_file_dialog_destroy(ParlorFileDialog *dialog)
{
    parlor_worker_destroy(dialog->worker);
    clear_listing(&dialog->shown);
    clear_listing(&dialog->coming);
    g_free(dialog->usual_folder);
    g_free(dialog);
}

void parlor_file_dialog_open(ParlorFileDialog *dialog, ParlorFilePurpose purpose)
{
    dialog->open = true;
    dialog->purpose = purpose;
    *dialog->typed = '\0';
    const char *first = purpose == PARLOR_FILES_FOLDER ? g_get_home_dir() : dialog->usual_folder;
    go_to(dialog, dialog->shown.path ? dialog->shown.path : first);
}

bool parlor_file_dialog_is_open(const ParlorFileDialog *dialog)
{
    return dialog->open;
}

static void collect(ParlorFileDialog *dialog, GPtrArray *chosen)
{
    if (!dialog->coming.path || parlor_job_busy(&dialog->job))
        return;
    if (dialog->coming.is_file && !picks_folder(dialog)) {
        g_ptr_array_add(chosen, g_strdup(dialog->coming.path));
        clear_listing(&dialog->coming);
        return;
    }
    clear_listing(&dialog->shown);
    dialog->shown = dialog->coming;
    dialog->coming = (Listing){0};
    dialog->list = (ParlorList){(int)dialog->shown.entries->len, .fitting = dialog->list.fitting};
    parlor_list_select(&dialog->list, 1);
}

static void draw_entry(void *context, int index, ParlorRect rect)
{
    static const char *const icons[] = {"parlor:up", "parlor:folder", "parlor:play"};
    const ParlorFileDialog *dialog = context;
    ParlorDraw *draw = dialog->display->draw;
    const Entry *entry = &g_array_index(dialog->shown.entries, Entry, index);
    rect = parlor_rect_inset(rect, PARLOR_GAP, 0);
    draw->image(
        draw, icons[entry->kind], parlor_rect_centred(parlor_cut_left(&rect, 16, 10), 16, 16),
        (ParlorImageStyle){entry->kind == REPLAY ? PARLOR_COLOR_BRASS : PARLOR_COLOR_TEXT_SOFT});
    draw->text(draw, entry->label, rect, (ParlorTextStyle){14, 500});
}

/* Returns the room that is left in the row. */
static ParlorRect draw_places(ParlorFileDialog *dialog, ParlorRect row)
{
    ParlorUi *ui = dialog->display->ui;
    const struct {
        const char *id, *label, *path;
    } places[] = {
        {"place.replays", _("Replays"),
         dialog->purpose == PARLOR_FILES_FOLDER ? NULL : dialog->usual_folder},
        {"place.downloads", _("Downloads"), g_get_user_special_dir(G_USER_DIRECTORY_DOWNLOAD)},
        {"place.home", _("Home folder"), g_get_home_dir()},
    };
    for (int i = 0; i < PARLOR_COUNT(places); i++) {
        ParlorButton button = {places[i].label, "parlor:folder"};
        if (places[i].path &&
            ui->button(ui, places[i].id, parlor_cut_left(&row, ui->button_width(ui, button), 8),
                       button)) {
            go_to(dialog, places[i].path);
            ui->focus(ui, "files");
        }
    }
    return row;
}

/* Of a path that is too long, the end tells most. */
static void draw_folder_name(const ParlorFileDialog *dialog, ParlorRect row)
{
    ParlorDraw *draw = dialog->display->draw;
    ParlorTextStyle style = {13, 600, PARLOR_COLOR_TEXT_SOFT};
    g_autofree char *path = parlor_printable(dialog->shown.path), *text = g_strdup(path);
    for (const char *rest = path;
         draw->measure(draw, text, 0, style).x > row.width && (rest = strchr(rest + 1, '/'));) {
        g_free(text);
        text = g_strconcat("…", rest, NULL);
    }
    draw->text(draw, text, row, style);
}

static void draw_nothing_here(const ParlorFileDialog *dialog, ParlorRect room)
{
    ParlorDraw *draw = dialog->display->draw;
    int failure = dialog->shown.failure;
    const char *text = dialog->purpose == PARLOR_FILES_FOLDER ? _("There are no more folders here.")
                       : dialog->purpose == PARLOR_FILES_EXPORT
                           ? _("The replay file will be the first here.")
                           : _("There are no replay files here. You can also drop "
                               "them on the window.");
    if (failure == ENOENT && dialog->purpose != PARLOR_FILES_EXPORT &&
        strcmp(dialog->shown.path, dialog->usual_folder) != 0)
        text = _("There is no such file or folder.");
    else if (failure && failure != ENOENT)
        text = g_strerror(failure);
    room = parlor_rect_centred(room, 320, 92);
    draw->image(draw, "parlor:folder", parlor_rect_centred(parlor_cut_top(&room, 40, 8), 40, 40),
                (ParlorImageStyle){PARLOR_COLOR_TEXT_DISABLED});
    draw->text(draw, text, room,
               (ParlorTextStyle){14, 400, PARLOR_COLOR_TEXT_SOFT, PARLOR_CENTRE, .wrap = true});
}

static const char *describe(const ParlorFileDialog *dialog)
{
    ParlorUi *ui = dialog->display->ui;
    const Listing *shown = &dialog->shown;
    if (shown->entries->len <= 1 || dialog->purpose == PARLOR_FILES_FOLDER)
        return "";
    if (shown->cut_short)
        return ui->format(ui,
                          PARLOR_MESSAGE("Only {0} files are listed", PARLOR_NUMBER(MOST_ENTRIES)));
    return ui->format(ui, PARLOR_PLURAL("{0} replay file here", "{0} replay files here",
                                        PARLOR_NUMBER(shown->replays)));
}

static void choose_all(const ParlorFileDialog *dialog, GPtrArray *chosen)
{
    const Listing *shown = &dialog->shown;
    if (picks_folder(dialog))
        g_ptr_array_add(chosen, resolve(dialog, dialog->typed));
    for (guint i = 0; !picks_folder(dialog) && i < shown->entries->len; i++)
        if (g_array_index(shown->entries, Entry, i).kind == REPLAY)
            g_ptr_array_add(chosen, g_strdup(g_array_index(shown->entries, Entry, i).path));
}

static void draw_footer(ParlorFileDialog *dialog, ParlorRect row, GPtrArray *chosen)
{
    ParlorUi *ui = dialog->display->ui;
    ParlorButton go = {_("Save here"), "parlor:export", PARLOR_BUTTON_LEAD, PARLOR_TOUCH_DEFAULT};
    if (dialog->purpose == PARLOR_FILES_FOLDER)
        go = (ParlorButton){_("Use this folder"), "parlor:check", go.kind, go.flags};
    bool opens_typed = !picks_folder(dialog) && *dialog->typed;
    if (!picks_folder(dialog))
        go = (ParlorButton){opens_typed ? _("Open") : _("Import all"), "parlor:import",
                            PARLOR_BUTTON_LEAD,
                            opens_typed || dialog->shown.replays ? 0 : PARLOR_TOUCH_DISABLED};
    ParlorRect go_rect = parlor_cut_right(&row, ui->button_width(ui, go), PARLOR_GAP);
    if (parlor_cancel_button(ui, &row))
        dialog->open = false;
    if (ui->button(ui, "choose", go_rect, go)) {
        if (opens_typed)
            go_to_typed(dialog);
        else
            choose_all(dialog, chosen);
    }
    dialog->display->draw->text(dialog->display->draw, describe(dialog), row,
                                (ParlorTextStyle){13, 500, PARLOR_COLOR_TEXT_SOFT});
}

static void draw_inside(ParlorFileDialog *dialog, ParlorRect inside, GPtrArray *chosen)
{
    ParlorUi *ui = dialog->display->ui;
    if (ui->text_field(
            ui, "path", draw_places(dialog, parlor_cut_top(&inside, 36, PARLOR_GAP)),
            (ParlorTextField){dialog->typed, PATH_BYTES, PATH_BYTES, _("Type or paste a path")}))
        go_to_typed(dialog);
    draw_folder_name(dialog, parlor_cut_top(&inside, 20, 8));
    ParlorRect footer = parlor_cut_bottom(&inside, 42, PARLOR_MARGIN);
    ParlorListTouch touch = parlor_list_draw(
        &dialog->list, dialog->display, inside,
        (ParlorListStyle){"files", 32, 6, picks_folder(dialog) ? 0 : PARLOR_TOUCH_DEFAULT,
                          draw_entry, dialog});
    if (dialog->list.count <= 1)
        draw_nothing_here(dialog, inside);
    if (touch.focused && ui->take_command(ui, PARLOR_COMMAND_RIGHT))
        ui->focus(ui, "choose");
    if (touch.focused && ui->take_command(ui, PARLOR_COMMAND_LEFT))
        ui->focus(ui, dialog->purpose == PARLOR_FILES_FOLDER ? "place.home" : "place.replays");
    if (touch.clicked || touch.accepted) {
        const Entry *entry = &g_array_index(dialog->shown.entries, Entry, dialog->list.selected);
        if (entry->kind != REPLAY)
            go_to(dialog, entry->path);
        else if (!picks_folder(dialog))
            g_ptr_array_add(chosen, g_strdup(entry->path));
    }
    draw_footer(dialog, footer, chosen);
}

GPtrArray *parlor_file_dialog_draw(ParlorFileDialog *dialog)
{
    if (!dialog->open)
        return NULL;
    ParlorUi *ui = dialog->display->ui;
    ParlorDraw *draw = dialog->display->draw;
    g_autoptr(GPtrArray) chosen = g_ptr_array_new_with_free_func(g_free);
    collect(dialog, chosen);
    ParlorRect inside = ui->begin_dialog(ui, "file_dialog", WIDTH, HEIGHT);
    const char *captions[] = {_("Import"), _("Export"), _("Options")};
    parlor_draw_title(draw, captions[dialog->purpose],
                      picks_folder(dialog) ? _("Choose a folder") : _("Choose a replay file"),
                      &inside);
    if (dialog->shown.path)
        draw_inside(dialog, inside, chosen);
    else
        dialog->open = !ui->take_command(ui, PARLOR_COMMAND_BACK);
    ui->end_dialog(ui);
    if (chosen->len == 0)
        return NULL;
    dialog->open = false;
    return g_steal_pointer(&chosen);
}
