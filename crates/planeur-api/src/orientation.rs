//! The names of the turns and the flips.

use planeur::Symmetry;
use serde::{Deserialize, Serialize};

/// A [`Symmetry`], by its name.
#[derive(Deserialize, Serialize)]
pub struct Orientation(#[serde(with = "Named")] pub Symmetry);

#[derive(Deserialize, Serialize)]
#[serde(remote = "Symmetry", rename_all = "snake_case")]
enum Named {
    Identity,
    TurnRight,
    TurnHalf,
    TurnLeft,
    FlipX,
    FlipY,
    FlipDiagonal,
    FlipAntidiagonal,
}
