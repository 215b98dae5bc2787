//! All that a teacher has been sent: mails, chats and files, with codes and links in them.

use super::hand_in::HandIn;
use super::homework::Homework;
use super::marks::Marks;
use crate::base::error::Result;
use crate::base::message::Message;
use crate::message;

/// Texts to mark. Whatever one of them holds, the others are marked.
#[derive(Debug, Default)]
pub struct Submissions {
    hand_ins: Vec<Result<HandIn>>,
    /// A pupil's reply may quote the link of any homework.
    homeworks: Vec<Homework>,
    unread: Vec<Message>,
}

impl Submissions {
    /// Takes the codes and the homework of a text. One that has neither gets a row, with the name of its file.
    pub fn add(&mut self, text: &str, file: Option<&str>) {
        let codes = HandIn::find_all(text);
        let in_file = |cause: Message| match file {
            Some(file) => message!("in-file", file = file, cause = cause),
            None => cause,
        };
        match Homework::find(text) {
            Ok(Some(homework)) => self.homeworks.push(homework),
            _ if !codes.is_empty() => {}
            Ok(None) => self.unread.push(in_file(message!("hand-in-none"))),
            Err(error) => self.unread.push(in_file(error.message().clone())),
        }
        for code in codes {
            self.hand_ins
                .push(code.map_err(|error| file.map_or(error.clone(), |file| error.about(file))));
        }
    }

    /// Gives a row to something that could not be opened.
    pub fn add_unread(&mut self, cause: Message) {
        self.unread.push(cause);
    }

    /// A homework that the codes may answer.
    pub fn add_homework(&mut self, homework: Homework) {
        self.homeworks.push(homework);
    }

    /// The codes that have been found, whole or not.
    pub fn code_count(&self) -> usize {
        self.hand_ins.len()
    }

    /// Whether a homework has been found.
    pub fn has_homework(&self) -> bool {
        !self.homeworks.is_empty()
    }

    /// What has no code.
    pub fn unread(&self) -> &[Message] {
        &self.unread
    }

    /// The homework that most codes answer, if it has been found.
    pub fn homework(&self) -> Option<&Homework> {
        let commonest = HandIn::commonest(self.hand_ins.iter().flatten());
        let is_answered =
            |homework: &&Homework| commonest.contains(&HandIn::blank(homework).subject());
        self.homeworks.iter().find(|homework| commonest.is_empty() || is_answered(homework))
    }

    /// The table of that homework.
    ///
    /// # Errors
    /// If there are no codes.
    pub fn marks(&self) -> Result<Marks> {
        let mut marks = Marks::new(self.homework(), self.hand_ins.clone())?;
        self.unread.iter().for_each(|cause| marks.add_unread(cause.clone()));
        Ok(marks)
    }
}
