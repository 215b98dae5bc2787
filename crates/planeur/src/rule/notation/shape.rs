//! The neighbourhoods of Larger than Life, each turned into a table of weights.

use crate::base::message::Message;
use crate::message;
use crate::rule::larger::Larger;

/// Whether the rule's counts include the weight that the table gives to the centre.
#[derive(PartialEq)]
pub enum Centre {
    Counted,
    LeftOut,
}

/// Reads what follows the `N`, in lower case. The rule that it returns has no counts yet.
pub fn parse(code: &str, r: i32, states: u16, middle: bool) -> Result<(Larger, Centre), Message> {
    let most = match code {
        "l" => 250,
        "g" => 50,
        _ => 500,
    };
    if !(1..=most).contains(&r) {
        return Err(message!("rule-range", range = r, most = most));
    }
    let fault = || message!("rule-shape", shape = format!("N{}", code.to_ascii_uppercase()));
    let reach = if code == "l" { 2 * r } else { r };
    let side = 2 * r + 1;
    let table = |weight: &dyn Fn(i32, i32) -> i32| Larger {
        reach,
        weights: (-reach..=reach)
            .flat_map(|j| (-reach..=reach).map(move |i| weight(i, j)))
            .collect(),
        triangular: code.ends_with('l'),
        values: Vec::new(),
        birth: Vec::new(),
        survival: Vec::new(),
    };
    let set = |holds: &dyn Fn(i32, i32) -> bool| {
        let centre = if middle { Centre::Counted } else { Centre::LeftOut };
        (table(&|i, j| i32::from((i, j) == (0, 0) || holds(i, j))), centre)
    };
    let place = |i: i32, j: i32| ((j + r) * side + i + r) as usize;
    let data = code
        .get(1..)
        .map(|data| data.strip_suffix(['h', 'l']).unwrap_or(data))
        .ok_or_else(fault)?;
    Ok(match code.as_bytes()[0] {
        b'@' => {
            let digits = hexadecimal(data)
                .filter(|digits| digits.len() == (r * (r + 1)) as usize)
                .ok_or_else(fault)?;
            set(&|i, j| {
                let bit = place(i, j) - usize::from(place(i, j) > place(0, 0));
                digits[bit / 4] >> (3 - bit % 4) & 1 == 1
            })
        }
        b'w' => {
            let (weights, values) =
                weighted(data, (side * side) as usize, states).ok_or_else(fault)?;
            (Larger { values, ..table(&|i, j| weights[place(i, j)]) }, Centre::Counted)
        }
        _ if code == "g" => {
            let weight = |i: i32, j: i32| {
                (r + 1 - i.abs()) * (r + 1 - j.abs()) + i32::from(middle && (i, j) == (0, 0))
            };
            (table(&weight), Centre::Counted)
        }
        _ => {
            let holds = outline(code).ok_or_else(fault)?;
            set(&|i, j| holds(i, j, r))
        }
    })
}

/// Whether the offset (i, j) is in a named shape of range r.
fn outline(code: &str) -> Option<fn(i32, i32, i32) -> bool> {
    Some(match code {
        "m" => |_, _, _| true,
        "n" => |i, j, r| i.abs() + j.abs() <= r,
        "c" => |i, j, r| i * i + j * j <= r * r + r,
        "2" => |i, j, r| i * i + j * j <= r * r,
        "+" => |i, j, _| i * j == 0,
        "x" => |i, j, _| i.abs() == j.abs(),
        "*" => |i, j, _| i * j == 0 || i.abs() == j.abs(),
        "#" => |i, j, _| i.abs() == 1 || j.abs() == 1,
        "b" => |i, j, _| (i + j) % 2 != 0,
        "d" => |i, j, _| (i + j) % 2 == 0,
        "h" => |i, j, r| (i - j).abs() <= r,
        "a" => |i, j, _| i * j == 0 || i == j,
        "3" => |i, j, _| i == 0 && j < 0 || j == 0 && i < 0 || i == j && i > 0,
        "l" => |i, j, r| j.abs() <= r && i.abs() <= 2 * r - j.abs() + i32::from(j < 0),
        _ => return None,
    })
}

/// Signed weights of one or two digits each, then perhaps a comma and one digit for each state.
fn weighted(data: &str, cells: usize, states: u16) -> Option<(Vec<i32>, Vec<u8>)> {
    let (weights, values) = match data.split_once(',') {
        Some((weights, values)) => {
            (weights, hexadecimal(values).filter(|values| values.len() == states.into())?)
        }
        None => (data, Vec::new()),
    };
    let digits = hexadecimal(weights)?;
    let width = [1, 2].into_iter().find(|width| width * cells == digits.len())?;
    let signed = |digits: &[u8]| {
        let magnitude = digits[1..]
            .iter()
            .fold(i32::from(digits[0] & 7), |high, &low| high * 16 + i32::from(low));
        if digits[0] & 8 == 0 { magnitude } else { -magnitude }
    };
    Some((digits.chunks(width).map(signed).collect(), values))
}

fn hexadecimal(text: &str) -> Option<Vec<u8>> {
    text.chars().map(|digit| digit.to_digit(16).map(|value| value as u8)).collect()
}
