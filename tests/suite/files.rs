//! Opening, saving and drafts, on a real disk.

use std::fs;
use std::path::{Path, PathBuf};

use tempfile::{TempDir, tempdir};

use crate::support::session::{Session, edit};

fn file_with(name: &str, text: &str) -> (TempDir, PathBuf) {
    let folder = tempdir().unwrap();
    let path = folder.path().join(name);
    fs::write(&path, text).unwrap();
    (folder, path)
}

fn text_of(path: &Path) -> String {
    fs::read_to_string(path).unwrap()
}

fn edited(path: &Path) -> Session {
    Session::launch(Some(path), None).keys("l<space>")
}

pub fn drafts_in(folder: &Path) -> Vec<String> {
    let paths = fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path());
    let mut drafts: Vec<String> = paths
        .filter(|path| path.extension().is_some_and(|ending| ending == "maze"))
        .filter_map(|path| fs::read_to_string(path).ok())
        .collect();
    drafts.sort();
    drafts
}

#[test]
fn saving_writes_the_file_and_then_quitting_does_not_ask() {
    let (_folder, path) = file_with("a.maze", "title: A\r\nS..G\r\n");
    assert!(edited(&path).shows("a.maze ●").keys("<c-s>").hides("●").keys("q").app.has_quit());
    assert_eq!(text_of(&path), "title: A\nS#.G\n");
}

#[test]
fn keys_typed_during_a_slow_save_wait_for_it() {
    let (_folder, path) = file_with("a.maze", "S..G");
    let saving = edited(&path).hold_jobs().keys("<c-s>q");
    assert!(!saving.app.has_quit());
    assert!(saving.release_jobs().app.has_quit());
    assert_eq!(text_of(&path), "S#.G\n");
}

#[test]
fn quitting_with_unsaved_edits_asks_first() {
    let (_folder, path) = file_with("a.maze", "S..G");
    assert!(
        !edited(&path).keys("q").shows("Save before quitting?").keys("q<c-c><esc>").app.has_quit()
    );
    assert!(edited(&path).keys("uq").app.has_quit());
    assert!(edited(&path).keys("<c-c>d").app.has_quit());
    assert_eq!(text_of(&path), "S..G");
    assert!(edited(&path).keys("q<enter>").app.has_quit());
    assert_eq!(text_of(&path), "S#.G\n");
}

#[test]
fn a_missing_file_is_a_new_maze() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("new.maze");
    Session::launch(Some(&path), None).shows("new.maze is a new file").keys("=1x2<enter><c-s>");
    assert_eq!(text_of(&path), "SG\n");
}

#[test]
fn a_file_of_another_form_is_never_overwritten() {
    let (folder, path) = file_with("case.py", "maze = [[0,0,0]]\nstart = [0,0]\nend = [0,2]\n");
    edited(&path)
        .keys("<c-s>")
        .shows("Save as")
        .shows("case.maze")
        .path(&folder.path().join("case"))
        .keys("<enter>")
        .shows("Saved");
    assert!(text_of(&path).starts_with("maze ="));
    assert_eq!(text_of(&folder.path().join("case.maze")), "S#G\n");
}

#[test]
fn a_new_maze_does_not_take_the_old_ones_file() {
    let (_folder, path) = file_with("a.maze", "S..G");
    Session::launch(Some(&path), None)
        .keys("n<enter><c-s>")
        .shows("Save as")
        .keys("<esc>ul<space><c-s>");
    assert_eq!(text_of(&path), "S#.G\n");
}

#[test]
fn replacing_another_file_or_a_changed_one_asks_first() {
    let (_folder, path) = file_with("a.maze", "S..G");
    let asked = edit("SG").keys("W").path(&path).keys("<enter>").shows("Replace the file?");
    let session = edited(&path);
    fs::write(&path, "somebody else's").unwrap();
    let warned = session.keys("<c-s>").shows("Changed on disk").keys("<enter><esc>");
    assert_eq!(text_of(&path), "somebody else's");
    warned.keys("<c-s>r");
    assert_eq!(text_of(&path), "S#.G\n");
    // That question was about what the file held then.
    asked.keys("r").shows("Replace the file?").keys("r");
    assert_eq!(text_of(&path), "SG\n");
}

#[test]
fn a_failed_save_keeps_the_file_and_the_edits_and_says_why() {
    let (folder, path) = file_with("a.maze", "S..G");
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    let refused = edited(&path).keys("qs").shows("it is read-only").holds("S#.G");
    assert!(!refused.app.has_quit());
    edited(&path)
        .hold_jobs()
        .keys("<c-s>q")
        .release_jobs()
        .shows("Save before quitting?")
        .shows("Not saved");
    refused
        .keys("W")
        .path(&folder.path().join("no/b.maze"))
        .keys("<enter>")
        .shows("its folder does not exist")
        .shows("a.maze ●");
    assert_eq!((text_of(&path).as_str(), fs::read_dir(&folder).unwrap().count()), ("S..G", 1));
}

#[cfg(unix)]
#[test]
fn a_save_keeps_permissions_and_links() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let (folder, path) = file_with("a.maze", "S..G");
    fs::set_permissions(&path, fs::Permissions::from_mode(0o640)).unwrap();
    let link = folder.path().join("link.maze");
    symlink("a.maze", &link).unwrap();
    edited(&link).keys("<c-s>");
    assert_eq!(
        (
            link.is_symlink(),
            text_of(&path).as_str(),
            fs::metadata(&path).unwrap().permissions().mode() & 0o777
        ),
        (true, "S#.G\n", 0o640)
    );
}

#[cfg(unix)]
#[test]
fn a_save_keeps_a_hard_link_whether_the_file_grows_or_shrinks() {
    let (folder, path) = file_with("a.maze", "S..G");
    let twin = folder.path().join("twin.maze");
    fs::hard_link(&path, &twin).unwrap();
    let grown = edited(&path).keys("}<c-s>");
    assert_eq!(text_of(&twin), "S#.G\n....\n");
    grown.keys("{<c-s>");
    assert_eq!((text_of(&twin).as_str(), fs::read_dir(&folder).unwrap().count()), ("S#.G\n", 2));
}

#[cfg(target_os = "linux")]
#[test]
fn a_save_keeps_an_access_control_list() {
    use rustix::fs::{XattrFlags, getxattr, setxattr};
    const NAME: &str = "system.posix_acl_access";
    // The owner and user 4242 may write, and the group may only read.
    let entries = [
        (0x01_u16, 6_u16, u32::MAX),
        (0x02, 6, 4242),
        (0x04, 4, u32::MAX),
        (0x10, 6, u32::MAX),
        (0x20, 0, u32::MAX),
    ];
    let mut list = 2_u32.to_le_bytes().to_vec();
    for (tag, rights, id) in entries {
        list.extend([&tag.to_le_bytes()[..], &rights.to_le_bytes(), &id.to_le_bytes()].concat());
    }
    let (_folder, path) = file_with("a.maze", "S..G");
    if setxattr(&path, NAME, &list, XattrFlags::empty()).is_err() {
        return eprintln!("skipped: this file system has no access control lists");
    }
    edited(&path).keys("<c-s>");
    let mut kept = vec![0; list.len()];
    getxattr(&path, NAME, &mut kept[..]).unwrap();
    assert_eq!((text_of(&path).as_str(), kept), ("S#.G\n", list));
}

#[test]
fn opening_completes_paths_and_reports_a_bad_file() {
    let (folder, _) = file_with("level-one.maze", "S#G");
    fs::write(folder.path().join("level-two.maze"), "S.?G").unwrap();
    let listed =
        edit("SG").keys("o").path(&folder.path().join("l")).keys("<tab>").shows("level-two.maze");
    let opened = listed.keys("o<tab><enter>").holds("S#G");
    opened
        .keys("o")
        .path(&folder.path().join("level-t"))
        .keys("<down><enter>")
        .keys("<esc>")
        .shows("line 1, column 3")
        .holds("S#G")
        .keys("u")
        .holds("SG");
}

#[test]
fn exporting_to_a_file_and_the_clipboard() {
    let folder = tempdir().unwrap();
    let copied = edit("S.G").keys("mE<down><enter>c").shows("cannot hold the rule hole");
    assert_eq!(copied.clipboard.as_deref(), Some("[[0,0,0]]\n[0,0]\n[0,2]\n"));
    copied
        .keys("E<end><up><enter>f")
        .path(&folder.path().join("figure"))
        .keys("<enter>")
        .shows("test ●");
    assert!(text_of(&folder.path().join("figure.svg")).starts_with("<svg"));
}

#[test]
fn an_export_over_the_mazes_own_file_leaves_it_unsaved() {
    let (_folder, path) = file_with("a.maze", "title: A\nS..G");
    Session::launch(Some(&path), None)
        .keys("E<down><enter>f")
        .path(&path)
        .keys("<enter>rq")
        .shows("Save before quitting?");
}

#[test]
fn saving_on_the_way_to_reopening_the_same_file_keeps_the_edit() {
    let (_folder, path) = file_with("a.maze", "S..G");
    edited(&path).keys("o").path(&path).keys("<enter>s").holds("S#.G").hides("●");
}

#[test]
fn a_draft_is_offered_back_and_still_knows_its_file() {
    let ((_folder, path), drafts) = (file_with("a.maze", "S..G"), tempdir().unwrap());
    drop(Session::launch(Some(&path), Some(drafts.path())).keys("l<space>").wait(600));
    assert_eq!(drafts_in(drafts.path()), ["S#.G\n"]);
    drop(Session::launch(None, Some(drafts.path())).shows("Recover unsaved work?").keys("<esc>q"));
    let restored =
        Session::launch(None, Some(drafts.path())).shows("a.maze").keys("<enter>uu").holds("S#.G");
    assert_eq!(drafts_in(drafts.path()).len(), 1);
    restored.keys("<c-s>");
    assert_eq!((text_of(&path).as_str(), fs::read_dir(&drafts).unwrap().count()), ("S#.G\n", 0));
}

#[test]
fn running_copies_leave_each_others_drafts_alone() {
    let ((_folder, path), drafts) = (file_with("a.maze", "S..G"), tempdir().unwrap());
    let launch = || Session::launch(Some(&path), Some(drafts.path()));
    let first = launch().keys("l<space>").wait(600);
    let second = launch().hides("Recover").keys("ll<space>").wait(600);
    assert_eq!(drafts_in(drafts.path()), ["S#.G\n", "S.#G\n"]);
    first.keys("qd");
    assert_eq!(drafts_in(drafts.path()), ["S.#G\n"]);
    second.keys("u");
    assert!(drafts_in(drafts.path()).is_empty());
}

#[test]
fn a_draft_that_cannot_be_written_is_reported() {
    let (_folder, not_a_folder) = file_with("file", "");
    Session::launch(None, Some(&not_a_folder)).keys("j<space>").wait(600).shows("No draft is kept");
}

#[cfg(unix)]
#[test]
fn drafts_are_private() {
    use std::os::unix::fs::PermissionsExt;
    let mode = |path: &Path| fs::metadata(path).unwrap().permissions().mode() & 0o777;
    let drafts = tempdir().unwrap();
    fs::set_permissions(&drafts, fs::Permissions::from_mode(0o755)).unwrap();
    let _running = Session::launch(None, Some(drafts.path())).keys("j<space>").wait(600);
    let files = fs::read_dir(&drafts).unwrap().map(|entry| mode(&entry.unwrap().path()));
    assert_eq!((mode(drafts.path()), files.collect()), (0o700, vec![0o600; 2]));
}

#[test]
fn a_draft_of_the_first_release_opens_and_knows_its_file() {
    let (folder, drafts) = (tempdir().unwrap(), tempdir().unwrap());
    let path = folder.path().join("a.maze");
    let label =
        serde_json::json!({"name": "a.maze", "path": path, "length": null, "changed": null});
    fs::write(drafts.path().join("1-1.lock"), label.to_string()).unwrap();
    fs::write(drafts.path().join("1-1.maze"), "title: A\nrules: hole\nS#.G\n").unwrap();
    Session::launch(None, Some(drafts.path())).shows("a.maze").keys("<enter><c-s>");
    assert_eq!(text_of(&path), "title: A\nrules: hole\nS#.G\n");
}

#[test]
fn a_launch_clears_what_a_killed_copy_left_half_written_and_nothing_else() {
    let ((folder, path), drafts) = (file_with("a.maze", "S..G"), tempdir().unwrap());
    let saving = serde_json::json!({"saving": path}).to_string();
    for (name, text) in [("1-1.lock", "{}"), (".1-1.maze.x7Yz01", "S."), ("2-1.lock", &saving)] {
        fs::write(drafts.path().join(name), text).unwrap();
    }
    for name in [".a.maze.Ab12Cd", ".a.maze.swp"] {
        fs::write(folder.path().join(name), "S.").unwrap();
    }
    Session::launch(None, Some(drafts.path())).hides("Recover");
    assert_eq!([&drafts, &folder].map(|folder| fs::read_dir(folder).unwrap().count()), [0, 2]);
    assert!(folder.path().join(".a.maze.swp").exists());
}

#[test]
fn undo_never_brings_back_a_stale_saved() {
    let (_folder, path) = file_with("a.maze", "S..G");
    let replaced = Session::launch(Some(&path), None).keys("n<enter>W").path(&path).keys("<enter>");
    let undone = replaced.shows("Replace the file?").shows("loses").keys("ru").holds("S..G");
    let asked = undone.shows("a.maze ●").keys("q").shows("Save before quitting?");
    asked.keys("s").shows("Changed on disk").shows("8x9").keys("r");

    let reopened = Session::launch(Some(&path), None).keys("o").path(&path).keys("<enter>");
    reopened.keys("l<space><c-s>uuq").shows("Save before quitting?");
}

#[test]
fn saved_means_equal_to_the_file() {
    let (_folder, path) = file_with("a.maze", "S..G");
    assert!(edited(&path).keys("<space>").hides("●").keys("q").app.has_quit());
    let saved = edited(&path).keys("<c-s>");
    fs::remove_file(&path).unwrap();
    saved.keys("q").shows("changed on disk since you saved it").keys("s");
    assert_eq!(text_of(&path), "S#.G\n");
}

#[test]
fn undo_and_redo_say_what_they_did_and_where() {
    let ((_one, a), (_other, b)) = (file_with("a.maze", "S..G"), file_with("b.maze", "S.G"));
    let moved_on = edited(&a).keys("o").path(&b).keys("<enter>df");
    let undone = moved_on.keys("u").shows("Undid the flip in b.maze.").keys("u");
    let back = undone.shows("Now in a.maze, with the changes that you discarded.").holds("S#.G");
    back.keys("U").shows("Now in b.maze.").keys("U").shows("Redid the flip in b.maze.");
}

#[test]
fn redo_asks_before_it_leaves_unsaved_work() {
    let (_folder, path) = file_with("a.maze", "S..G");
    let saved_over = edited(&path).keys("<c-s>n<enter>uu<c-s>U").holds("S#.G");
    saved_over.keys("U").shows("Save this maze first?");
}

#[test]
fn a_paste_asks_before_it_replaces_a_drawing_but_not_another_paste() {
    let asked = edit("S..G").keys("l<space>").paste("S.G").shows("Save this maze first?");
    asked.keys("d").holds("S.G").paste("G.S").holds("G.S").keys("uu").holds("S#.G");
}

#[test]
fn a_key_that_came_before_a_question_does_not_answer_it() {
    let (_folder, path) = file_with("a.maze", "S..G");
    let asked = edited(&path).burst("q = deque()").shows("Save before quitting?");
    assert!(!asked.app.has_quit());
    assert!(!edited(&path).resize(20, 5).keys("qd").app.has_quit());
    let slow = edited(&path).hold_jobs();
    fs::write(&path, "S.....G").unwrap();
    slow.keys("<c-s>r").release_jobs().shows("Changed on disk");
    assert_eq!(text_of(&path), "S.....G");
}

#[test]
fn a_draft_is_deleted_only_at_the_second_asking() {
    let drafts = tempdir().unwrap();
    let launch = || Session::launch(None, Some(drafts.path()));
    drop(launch().keys("j<space>").wait(600));
    let kept = launch().keys("dd").shows("Delete the draft?").keys("<enter>").shows("Recover");
    assert_eq!(drafts_in(drafts.path()).len(), 1);
    kept.keys("dy").hides("Recover");
    assert_eq!(fs::read_dir(&drafts).unwrap().count(), 0);
}

#[test]
fn the_palette_saves_and_quits_as_vim_does() {
    let (_folder, path) = file_with("a.maze", "S..G");
    assert!(!edited(&path).keys(":q<enter>").shows("Save before quitting?").app.has_quit());
    edited(&path).keys("r:w<enter>").shows("Saved");
    assert_eq!(text_of(&path), "S#.G\n");
    assert!(edited(&path).keys(":wq<enter>").app.has_quit());
    assert_eq!(text_of(&path), "S..G\n");
}

#[test]
fn save_as_offers_the_files_own_folder() {
    let (folder, path) = file_with("a.maze", "S..G");
    edited(&path).keys("W<enter>").shows("Saved");
    assert_eq!(text_of(&path), "S#.G\n");
    let import = folder.path().join("case.txt");
    fs::write(&import, "S00G\n0000").unwrap();
    edited(&import).keys("<c-s><enter>");
    assert_eq!(text_of(&folder.path().join("case.maze")), "S#.G\n....\n");
}

#[test]
fn the_name_of_a_new_file_outlasts_new_mazes() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("room.maze");
    Session::launch(Some(&path), None)
        .keys("n<down><enter>n1x3<enter>d")
        .shows("room.maze")
        .keys("<c-s>");
    assert_eq!(text_of(&path), "S.G\n");
}
