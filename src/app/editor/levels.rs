//! Adding, copying, moving and deleting the levels of a pack.

use std::sync::Arc;

use crate::app::action::{Action, EditAction, Motion};
use crate::app::context::Context;
use crate::app::keymap::key_for;
use crate::format::KeyedLevel;

/// Puts a level behind the one that is shown.
pub(super) fn add(what: &'static str, level: Arc<KeyedLevel>, context: &mut Context) {
    let place = context.document.index() + 1;
    context.document.splice(what, place..place, vec![level], place);
    context.say(format!("Added level {} of {}.", place + 1, context.document.pack().len()));
}

pub(super) fn duplicate(context: &mut Context) {
    let copy = context.document.pack()[context.document.index()].clone();
    add("duplicating a level", copy, context);
}

/// Lets the level change places with its neighbour.
pub(super) fn move_by(motion: Motion, context: &mut Context) {
    let (pack, from) = (context.document.pack(), context.document.index());
    let to = motion.from(from, pack.len() - 1);
    let (first, second) = (from.min(to), from.max(to));
    if second == first + 1 {
        let swapped = vec![pack[second].clone(), pack[first].clone()];
        context.document.splice("moving a level", first..second + 1, swapped, to);
    }
}

pub(super) fn delete(context: &mut Context) {
    let index = context.document.index();
    if context.document.pack().len() == 1 {
        return context.warn("A file keeps at least one level.");
    }
    context.document.splice("deleting a level", index..index + 1, Vec::new(), index);
    let undo = key_for(Action::Edit(EditAction::Undo));
    context.say(format!("Deleted level {}; {undo} undoes.", index + 1));
}
