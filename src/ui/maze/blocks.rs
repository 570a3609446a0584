//! The maze from afar, where half a character is a pixel that stands for a block of cells.

use ratatui::buffer::Buffer;
use ratatui::style::Style;

use super::canvas::{SceneView, glyph_of_mark, put, role_of_ink, role_of_mark};
use crate::maze::{Area, Cell, Grid, Pos};
use crate::scene::{Ink, Mark};
use crate::ui::theme::{self, Role, Theme};

#[derive(Clone, Copy, Default)]
struct Pixel {
    is_wall: bool,
    /// What lies over it, with the glyph that stands in where there is no colour.
    over: Option<(Role, char)>,
}

pub fn draw(view: &SceneView, buffer: &mut Buffer) {
    let (board, theme) = (view.board, view.theme);
    let (first, last, width) =
        (board.cells.first(), board.cells.last(), usize::from(board.area.width));
    let pixel_of = |pos: Pos| {
        let shown =
            Pos::new(pos.row.clamp(first.row, last.row), pos.col.clamp(first.col, last.col));
        let (row, col) = board.zoom.offset(first, shown);
        Pos::new(row, col)
    };
    let index = |pixel: Pos| usize::from(pixel.row) * width + usize::from(pixel.col);
    // Below an odd last row lies what is outside the maze. Among single cells it must not be floor.
    let is_wall = last.row == board.size.last().row && !board.zoom.merges_cells();
    let mut pixels = vec![Pixel { is_wall, over: None }; 2 * board.area.area() as usize];
    view.scene.window.blocks().for_each(|block| {
        let is_wall = looks_like_wall(view.scene.maze.grid(), block);
        let is_selected = !is_wall && view.scene.selection.is_some_and(|area| area.overlaps(block));
        let over = is_selected.then_some((Role::Selection, theme::MARKED_FLOOR));
        pixels[index(pixel_of(block.first()))] = Pixel { is_wall, over };
    });
    for &wall in view.scene.new_walls {
        pixels[index(pixel_of(wall))].over = Some((Role::Route, theme::MARKED_WALL));
    }
    let cost = |&(_, mark): &(Pos, Mark)| if let Mark::Settled(cost) = mark { cost } else { 0 };
    let farthest = u64::from(view.scene.marks.iter().map(cost).max().unwrap_or(0));
    for &(pos, mark) in &view.scene.marks {
        let role = match mark {
            Mark::Settled(cost) => {
                Role::Wave((u64::from(cost) * theme::WAVE.len() as u64 / (farthest + 1)) as u8)
            }
            _ => role_of_mark(mark),
        };
        let pixel = &mut pixels[index(pixel_of(pos))];
        if !pixel.is_wall || !matches!(mark, Mark::Settled(_)) {
            pixel.over.get_or_insert((role, glyph_of_mark(mark)));
        }
    }
    for stroke in view.scene.strokes.iter().filter(|stroke| stroke.area.overlaps(board.cells)) {
        // A thin line in the colour of the settled stops would be lost among them.
        let role = if stroke.ink == Ink::Way { Role::Warning } else { role_of_ink(stroke.ink) };
        for pixel in
            Area::between(pixel_of(stroke.area.first()), pixel_of(stroke.area.last())).cells()
        {
            let over = &mut pixels[index(pixel)].over;
            if over.is_none() || !matches!(stroke.ink, Ink::Tree | Ink::Edge) {
                *over = Some((role, theme::ROUTE));
            }
        }
    }
    for &(pos, mark) in
        view.scene.marks.iter().filter(|(_, mark)| matches!(mark, Mark::Suggested(_)))
    {
        pixels[index(pixel_of(pos))].over = Some((role_of_mark(mark), glyph_of_mark(mark)));
    }
    add_terrain(view, |block| index(pixel_of(block.first())), &mut pixels);
    for (pair, y) in pixels.chunks_exact(2 * width).zip(board.area.y..) {
        for ((&upper, &lower), x) in pair[..width].iter().zip(&pair[width..]).zip(board.area.x..) {
            let (glyph, style) = character(upper, lower, theme);
            put(buffer, (x, y), glyph, style);
        }
    }
    signs(view, buffer);
}

/// Shows rough floor and pits where nothing lies over them. A block is what its first cell is.
fn add_terrain(view: &SceneView, index: impl Fn(Area) -> usize, pixels: &mut [Pixel]) {
    let grid = view.scene.maze.grid();
    for block in view.scene.window.blocks().take_while(|_| grid.has_terrain()) {
        let look = match grid.cell(block.first()) {
            Cell::Rough => (Role::Rough, theme::ROUGH),
            Cell::Pit => (Role::Pit, theme::PIT),
            Cell::Floor | Cell::Wall => continue,
        };
        pixels[index(block)].over.get_or_insert(look);
    }
}

/// Samples a block's walls, and shades their share as dots. These are scattered by a hash, because
/// any regular pattern would look like part of the maze.
fn looks_like_wall(grid: &Grid, block: Area) -> bool {
    let (first, size) = (block.first(), block.size());
    let (rows, cols) = (size.rows().min(2), size.cols().min(64));
    let walls = |sample| {
        (grid.walls_from(Pos::new(first.row + sample * size.rows() / rows, first.col))
            << (64 - cols))
            .count_ones()
    };
    let mix = |bits: u32| (bits ^ bits >> 15).wrapping_mul(0x9e37_79b1);
    let threshold = mix(mix(mix(u32::from(first.row) << 16 | u32::from(first.col)))) >> 24;
    256 * (0..rows).map(walls).sum::<u32>() > threshold * u32::from(rows * cols)
}

fn character(upper: Pixel, lower: Pixel, theme: Theme) -> (char, Style) {
    let weight = |&(_, glyph): &(Role, char)| {
        let is_ground = [theme::ROUGH, theme::PIT].contains(&glyph);
        (glyph == theme::ROUTE, !is_ground, glyph != theme::SETTLED)
    };
    if let Some((role, glyph)) = [upper.over, lower.over]
        .into_iter()
        .flatten()
        .max_by_key(weight)
        .filter(|_| !theme.has_pixels())
    {
        return (glyph, theme.style(role));
    }
    let colour = |pixel: Pixel| {
        pixel
            .over
            .map(|(role, _)| role)
            .or(pixel.is_wall.then_some(Role::Wall))
            .map(|role| theme.colour(role))
    };
    match (colour(upper), colour(lower)) {
        (None, None) => (' ', Style::new()),
        (Some(upper), None) => (theme::UPPER_HALF, Style::new().fg(upper)),
        (None, Some(lower)) => (theme::LOWER_HALF, Style::new().fg(lower)),
        (Some(upper), Some(lower)) if upper == lower => (theme::WALL, Style::new().fg(upper)),
        (Some(upper), Some(lower)) => (theme::UPPER_HALF, Style::new().fg(upper).bg(lower)),
    }
}

/// The start, the goal, the ball and the cursor each take a whole character.
fn signs(view: &SceneView, buffer: &mut Buffer) {
    let place = |pos: Pos| view.board.place_of(pos);
    let ends = [view.scene.maze.start(), view.scene.maze.goal()].map(|pos| (Some(pos), None));
    let pointers = [
        (view.scene.current.or(view.scene.ball), Some((theme::BALL, Role::Ball))),
        (view.scene.cursor, Some((theme::CURSOR, Role::Cursor))),
    ];
    for (character, pointer) in
        ends.into_iter().chain(pointers).filter_map(|(pos, pointer)| Some((place(pos?)?, pointer)))
    {
        let end = view.end_in(|end| place(end) == Some(character));
        if let Some(((glyph, _), (_, role))) = end.or(pointer).zip(pointer.or(end)) {
            put(buffer, (character.x, character.y), glyph, view.theme.style(role));
        }
    }
}
