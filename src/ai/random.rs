//! Drawing lots.

use fastrand::Rng;

/// One of the items, which must not be none, each as likely as its weight.
pub(super) fn weighted_choice<'a, T>(
    rng: &mut Rng,
    items: &'a [T],
    weight: impl Fn(&T) -> f32,
) -> &'a T {
    let mut lot = rng.f32() * items.iter().map(&weight).sum::<f32>();
    let drawn = items.iter().find(|item| {
        lot -= weight(item);
        lot < 0.0
    });
    drawn.unwrap_or(&items[0])
}
