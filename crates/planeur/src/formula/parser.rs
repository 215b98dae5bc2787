//! From a text to a [`Formula`], by recursive descent.

use std::str::FromStr;

use super::logic::{Formula, Operator, Term};
use super::tokens::{Kind, Token, one_line, tokens};
use crate::base::error::{Error, ErrorKind, Result};
use crate::base::message::Message;
use crate::message;

const MAX_BYTES: usize = 50_000;
const MAX_NAME: usize = 40;
const MAX_INPUTS: usize = 64;
const MAX_OUTPUTS: usize = 100;
const MAX_OPERATORS: usize = 250;
const MAX_BRACKETS: usize = 200;

/// From the loosest to the tightest.
const PRECEDENCE: [Operator; 3] = [Operator::Or, Operator::Xor, Operator::And];

impl FromStr for Formula {
    type Err = Error;

    fn from_str(text: &str) -> Result<Formula> {
        if text.len() > MAX_BYTES {
            let message = message!("formula-too-long", limit = Message::bytes(MAX_BYTES as u64));
            return Err(Error::new(ErrorKind::Limit, message));
        }
        let tokens = tokens(text)?;
        let formula = Formula {
            text: one_line(&tokens),
            inputs: vec![],
            outputs: vec![],
            terms: vec![],
            results: vec![],
        };
        Parser { text, tokens: &tokens, next: 0, formula, operators: 0, brackets: 0 }.formula()
    }
}

struct Parser<'a> {
    text: &'a str,
    tokens: &'a [Token<'a>],
    next: usize,
    /// What has been read so far. An output without a name has an empty one until the end.
    formula: Formula,
    operators: usize,
    /// How many are open.
    brackets: usize,
}

impl<'a> Parser<'a> {
    fn formula(mut self) -> Result<Formula> {
        while self.peek().kind != Kind::End {
            if !self.accept(Kind::Separator) {
                self.output()?;
            }
        }
        if self.formula.outputs.is_empty() {
            return Err(Error::new(ErrorKind::Format, message!("formula-empty")));
        }
        let Formula { inputs, outputs, .. } = &mut self.formula;
        while let Some(unnamed) = outputs.iter().position(String::is_empty) {
            let names = (1..).map(|n| if n == 1 { "out".into() } else { format!("out{n}") });
            let mut free = names.filter(|name| !inputs.contains(name) && !outputs.contains(name));
            outputs[unnamed] = free.next().expect("there is no end to the names");
        }
        Ok(self.formula)
    }

    fn output(&mut self) -> Result<()> {
        let first = self.peek();
        if self.formula.outputs.len() == MAX_OUTPUTS {
            return Err(self.limit(first, message!("formula-outputs", limit = MAX_OUTPUTS)));
        }
        let mut name = "";
        if self.tokens[self.next + 1].kind == Kind::Equals {
            name = self.name(first)?;
            self.next += 2;
        }
        let result = self.expression(0)?;
        if !matches!(self.peek().kind, Kind::Separator | Kind::End) {
            return Err(self.unexpected());
        }
        if self.formula.inputs.iter().any(|input| input == name) {
            return Err(self.fault(first, message!("formula-used-before", name = name)));
        }
        if !name.is_empty() && self.formula.outputs.iter().any(|output| output == name) {
            return Err(self.fault(first, message!("formula-output-twice", name = name)));
        }
        self.formula.outputs.push(name.into());
        self.formula.results.push(result);
        Ok(())
    }

    /// Operands, joined by the operators from this place in [`PRECEDENCE`] on.
    fn expression(&mut self, level: usize) -> Result<usize> {
        let Some(&operator) = PRECEDENCE.get(level) else { return self.negation() };
        let mut left = self.expression(level + 1)?;
        while self.accept_operator(Kind::Binary(operator))? {
            let right = self.expression(level + 1)?;
            left = self.add(Term::Binary(operator, left, right));
        }
        Ok(left)
    }

    fn negation(&mut self) -> Result<usize> {
        let mut is_negated = false;
        while self.accept_operator(Kind::Not)? {
            is_negated = !is_negated;
        }
        let operand = self.operand()?;
        Ok(if is_negated { self.add(Term::Not(operand)) } else { operand })
    }

    fn operand(&mut self) -> Result<usize> {
        let token = self.peek();
        self.next += 1;
        match token.kind {
            Kind::Constant(value) => Ok(self.add(Term::Constant(value))),
            Kind::Name => self.variable(token),
            Kind::Open => self.bracketed(token),
            Kind::Separator | Kind::End => {
                let last = self.tokens[self.next - 2];
                Err(self.fault(last, message!("formula-operand-after", text = last.text)))
            }
            _ => Err(self.fault(token, message!("formula-operand-before", text = token.text))),
        }
    }

    fn bracketed(&mut self, open: Token) -> Result<usize> {
        if self.brackets == MAX_BRACKETS {
            return Err(self.limit(open, message!("formula-brackets", limit = MAX_BRACKETS)));
        }
        self.brackets += 1;
        let inside = self.expression(0)?;
        self.brackets -= 1;
        let close = self.peek();
        match close.kind {
            Kind::Close if matches!((open.text, close.text), ("(", ")") | ("[", "]")) => {
                self.next += 1;
                Ok(inside)
            }
            Kind::Close | Kind::Separator | Kind::End => {
                Err(self.fault(open, message!("formula-unclosed", text = open.text)))
            }
            _ => Err(self.unexpected()),
        }
    }

    /// An earlier output, or else an input.
    fn variable(&mut self, token: Token<'a>) -> Result<usize> {
        let name = self.name(token)?;
        if let Some(output) = self.formula.outputs.iter().position(|output| output == name) {
            return Ok(self.formula.results[output]);
        }
        let inputs = &mut self.formula.inputs;
        let input = inputs.iter().position(|input| input == name).unwrap_or(inputs.len());
        if input == inputs.len() {
            inputs.push(name.into());
        }
        if input == MAX_INPUTS {
            return Err(self.limit(token, message!("formula-inputs", limit = MAX_INPUTS)));
        }
        Ok(self.add(Term::Input(input)))
    }

    fn name(&self, token: Token<'a>) -> Result<&'a str> {
        if token.kind != Kind::Name {
            return Err(self.fault(token, message!("formula-not-a-name", text = token.text)));
        }
        if token.text.chars().count() > MAX_NAME {
            return Err(self.limit(token, message!("formula-name-too-long", limit = MAX_NAME)));
        }
        Ok(token.text)
    }

    fn add(&mut self, term: Term) -> usize {
        self.formula.terms.push(term);
        self.formula.terms.len() - 1
    }

    fn peek(&self) -> Token<'a> {
        self.tokens[self.next]
    }

    fn accept(&mut self, kind: Kind) -> bool {
        let is_next = self.peek().kind == kind;
        self.next += usize::from(is_next);
        is_next
    }

    fn accept_operator(&mut self, kind: Kind) -> Result<bool> {
        let token = self.peek();
        let is_next = self.accept(kind);
        self.operators += usize::from(is_next);
        if self.operators > MAX_OPERATORS {
            return Err(self.limit(token, message!("formula-operators", limit = MAX_OPERATORS)));
        }
        Ok(is_next)
    }

    /// Why the next token cannot follow a whole expression.
    fn unexpected(&self) -> Error {
        let token = self.peek();
        let message = match token.kind {
            Kind::Close => message!("formula-unopened", text = token.text),
            Kind::Equals => message!("formula-equals"),
            _ => message!("formula-operator-before", text = token.text),
        };
        self.fault(token, message)
    }

    fn fault(&self, token: Token, message: Message) -> Error {
        Error::new(ErrorKind::Format, message).at(self.text, token.text)
    }

    fn limit(&self, token: Token, message: Message) -> Error {
        Error::new(ErrorKind::Limit, message).at(self.text, token.text)
    }
}
