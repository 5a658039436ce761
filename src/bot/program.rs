//! A player's own bot: a program that is sent the board and answers with a line.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{ChildStderr, ChildStdin, ChildStdout};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

use super::{ProgramOptions, state_line};
use crate::game::{Board, Direction, Seat, printable};

/// The first answer may take this much longer, for an interpreter to load.
const START_UP: Duration = Duration::from_secs(1);
/// The limit in bytes for an answer, together with anything printed unasked.
const LONGEST_OUTPUT: usize = 256;
const QUOTED_CHARACTERS: usize = 200;
const STDERR_TIMEOUT: Duration = Duration::from_millis(200);

/// The limit in bytes for one game's log.
const LONGEST_LOG: usize = 16 << 20;

/// Starts a command line. Dropping the last value ends the program and all that it started.
pub type Launcher = fn(&str) -> io::Result<(ChildStdin, ChildStdout, ChildStderr, Box<dyn Send>)>;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Forfeit {
    #[error("it could not be started: {0}")]
    NotStarted(String),
    #[error("it did not answer within {} ms", .0.as_millis())]
    Slow(Duration),
    #[error("it ended without an answer{}{}", if .0.is_empty() { "" } else { ": " }, .0)]
    Ended(String),
    #[error("it flooded its output")]
    Flood,
    #[error("it answered `{0}`, not up, down, left or right")]
    Nonsense(String),
}

pub struct Program {
    questions: Sender<String>,
    answers: Receiver<Result<Direction, Forfeit>>,
    last_error_line: Receiver<String>,
    timeout: Duration,
    has_answered: bool,
    /// Dropping it ends the program.
    process: Option<Box<dyn Send>>,
}

impl Program {
    pub fn start(
        command: &str,
        options: Option<&ProgramOptions>,
        log_name: &str,
    ) -> Result<Self, Forfeit> {
        let options =
            options.ok_or_else(|| Forfeit::NotStarted("programs are not allowed here".into()))?;
        let failure = |error: io::Error| Forfeit::NotStarted(error.to_string());
        let open = |path| File::options().create(true).append(true).open(path);
        let log = options.logs.as_ref().map(|logs| open(logs.join(log_name))).transpose();
        let log = log.map_err(|error| Forfeit::NotStarted(format!("its log: {error}")))?;
        let (mut input, output, errors, process) = (options.launcher)(command).map_err(failure)?;
        let (questions, asked) = mpsc::channel::<String>();
        let ((answer, answers), (tell, last_error_line)) = (mpsc::channel(), mpsc::channel());
        // Both pipes can block for ever, so a thread uses them and the game waits with a timeout.
        let converse = move || {
            let mut output = BufReader::new(output);
            for question in asked {
                // If the program has ended, the read below reports it.
                let _ = input.write_all(question.as_bytes());
                let _ = answer.send(read_answer(&mut output));
            }
        };
        thread::Builder::new().spawn(converse).map_err(failure)?;
        thread::Builder::new().spawn(move || tell.send(last_line(errors, log))).map_err(failure)?;
        let timeout = options.timeout;
        Ok(Self {
            questions,
            answers,
            last_error_line,
            timeout,
            has_answered: false,
            process: Some(process),
        })
    }

    pub fn ask(&mut self, board: &Board, seat: Seat) -> Result<Direction, Forfeit> {
        let _ = self.questions.send(state_line(board, Some(seat)) + "\n");
        let first = !std::mem::replace(&mut self.has_answered, true);
        match self.answers.recv_timeout(if first { self.timeout + START_UP } else { self.timeout })
        {
            Ok(Err(Forfeit::Ended(_))) => Err(Forfeit::Ended(
                self.last_error_line.recv_timeout(STDERR_TIMEOUT).unwrap_or_default(),
            )),
            Ok(answer) => answer,
            Err(_) => Err(Forfeit::Slow(self.timeout)),
        }
    }
}

impl Drop for Program {
    /// Waits until all that the program wrote is in its log.
    fn drop(&mut self) {
        self.process = None;
        let _ = self.last_error_line.recv_timeout(STDERR_TIMEOUT);
    }
}

fn read_answer(output: &mut BufReader<ChildStdout>) -> Result<Direction, Forfeit> {
    let mut line = Vec::new();
    let read = output.by_ref().take(LONGEST_OUTPUT as u64).read_until(b'\n', &mut line);
    if !matches!(read, Ok(1..)) {
        return Err(Forfeit::Ended(String::new()));
    }
    if line.len() + output.buffer().len() >= LONGEST_OUTPUT {
        return Err(Forfeit::Flood);
    }
    let is_meant = |way: &Direction| line.trim_ascii().eq_ignore_ascii_case(way.word().as_bytes());
    Direction::ALL.into_iter().find(is_meant).ok_or_else(|| Forfeit::Nonsense(quoted(&line)))
}

/// Reads standard error to its end and returns the last line, so that a program that prints a lot
/// neither blocks nor reaches the screen.
fn last_line(mut errors: ChildStderr, mut log: Option<File>) -> String {
    let (mut tail, mut buffer, mut total) = (Vec::new(), [0; 4096], 0_usize);
    while let Ok(count @ 1..) = errors.read(&mut buffer) {
        total = total.saturating_add(count);
        log.take_if(|log| total > LONGEST_LOG || log.write_all(&buffer[..count]).is_err());
        tail.extend(&buffer[..count]);
        tail.drain(..tail.len().saturating_sub(buffer.len()));
    }
    quoted(tail.trim_ascii().rsplit(|&byte| byte == b'\n').next().unwrap_or_default())
}

fn quoted(bytes: &[u8]) -> String {
    printable(&String::from_utf8_lossy(bytes)).trim().chars().take(QUOTED_CHARACTERS).collect()
}
