//! Waits for keys, a closing console and a deadline at once. PDCurses' `getch` can do none of
//! that: it sleeps in steps of 50 ms and never reports a resize.

use std::collections::VecDeque;
use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle};
use std::sync::OnceLock;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;
use std::time::{Duration, Instant};
use std::{io, ptr, thread};

use windows_sys::Win32::Foundation::WAIT_OBJECT_0;
use windows_sys::Win32::Media::timeBeginPeriod;
use windows_sys::Win32::System::Console::{
    CTRL_CLOSE_EVENT, INPUT_RECORD, PeekConsoleInputW, ReadConsoleInputW, SetConsoleCtrlHandler,
};
use windows_sys::Win32::System::Threading::{
    CreateEventW, INFINITE, SetEvent, WaitForMultipleObjects, WaitForSingleObject,
};
use windows_sys::core::BOOL;

use super::console;
use super::records::Decoder;
use crate::term::{Event, Extent, Signal};

/// The older console sends no event when only its window changes height.
const SIZE_CHECK: Duration = Duration::from_millis(250);

static STOP: AtomicBool = AtomicBool::new(false);
static DOORBELL: OnceLock<OwnedHandle> = OnceLock::new();

/// Ends a wait from any thread.
#[derive(Clone)]
pub struct Waker(());

impl Waker {
    pub fn wake(&self) {
        if let Some(doorbell) = DOORBELL.get() {
            // SAFETY: the event is never closed.
            unsafe { SetEvent(doorbell.as_raw_handle()) };
        }
    }
}

pub struct Input {
    doorbell: &'static OwnedHandle,
    decoder: Decoder,
    events: VecDeque<Event>,
    extent: Option<Extent>,
    catching: bool,
}

impl Input {
    pub fn new() -> io::Result<Self> {
        // SAFETY: takes a number. The default timer of 15.6 ms would make steps uneven.
        unsafe { timeBeginPeriod(1) };
        let (doorbell, extent) = (doorbell()?, console::extent());
        Ok(Self {
            doorbell,
            decoder: Decoder::default(),
            events: VecDeque::new(),
            extent,
            catching: false,
        })
    }

    pub fn waker(&self) -> Waker {
        Waker(())
    }

    pub fn has_pending_events(&self) -> bool {
        !self.events.is_empty()
    }

    /// The console is never asked: its code page tells.
    pub fn measure_block(&mut self) {}

    pub fn hand_back(&mut self) {}

    pub fn wait_for_output(&mut self) -> bool {
        true
    }

    pub(in crate::term) fn wait(&mut self, deadline: Option<Instant>) -> Signal {
        // The newest handler runs first, so ours must come after the one PDCurses installs.
        if !std::mem::replace(&mut self.catching, true) {
            catch_stop_requests();
        }
        loop {
            self.read_events();
            let extent = console::extent();
            let time_left = deadline.map(|at| at.saturating_duration_since(Instant::now()));
            if STOP.load(SeqCst) {
                return Signal::Event(Event::Stop);
            } else if let Some(event) = self.events.pop_front() {
                return Signal::Event(event);
            } else if std::mem::replace(&mut self.extent, extent) != extent {
                return Signal::Resized;
            } else if time_left == Some(Duration::ZERO) {
                return Signal::Event(Event::Wake);
            }
            let ms = time_left.unwrap_or(SIZE_CHECK).min(SIZE_CHECK).as_micros().div_ceil(1000);
            let handles = [self.doorbell.as_raw_handle(), io::stdin().as_raw_handle()];
            // SAFETY: both handles stay open, and the count is the array's.
            if unsafe { WaitForMultipleObjects(2, handles.as_ptr(), 0, ms as u32) } == WAIT_OBJECT_0
            {
                return Signal::Event(Event::Wake);
            }
        }
    }

    fn read_events(&mut self) {
        let (input, mut count) = (io::stdin().as_raw_handle(), 0);
        let mut records = [INPUT_RECORD::default(); 64];
        let (buffer, room) = (records.as_mut_ptr(), records.len() as u32);
        // SAFETY: the pointer and the room describe one live array. Peeking keeps the read from
        // blocking.
        let console_is_there = unsafe {
            PeekConsoleInputW(input, buffer, room, &mut count) != 0
                && (count == 0 || ReadConsoleInputW(input, buffer, count, &mut count) != 0)
        };
        if console_is_there {
            self.events.extend(
                records[..count as usize].iter().filter_map(|record| self.decoder.decode(record)),
            );
        } else {
            STOP.store(true, SeqCst);
        }
    }
}

/// For commands without a terminal: calls `stop`, on a thread of its own, at Ctrl-C or when the
/// console closes.
pub fn on_stop_request(stop: impl FnOnce() + Send + 'static) -> io::Result<()> {
    let doorbell = doorbell()?;
    catch_stop_requests();
    thread::Builder::new().spawn(move || {
        // SAFETY: the event is never closed.
        unsafe { WaitForSingleObject(doorbell.as_raw_handle(), INFINITE) };
        stop();
    })?;
    Ok(())
}

fn doorbell() -> io::Result<&'static OwnedHandle> {
    // SAFETY: null asks for an unnamed event with default security.
    let event = unsafe { CreateEventW(ptr::null(), 0, 0, ptr::null()) };
    if event.is_null() {
        return Err(io::Error::last_os_error());
    }
    // SAFETY: the handle is valid, and nothing else owns it.
    let event = unsafe { OwnedHandle::from_raw_handle(event) };
    Ok(DOORBELL.get_or_init(|| event))
}

fn catch_stop_requests() {
    extern "system" fn handle(event: u32) -> BOOL {
        STOP.store(true, SeqCst);
        Waker(()).wake();
        if event >= CTRL_CLOSE_EVENT {
            // The process ends when this returns. The main thread saves and exits before that.
            thread::sleep(Duration::from_secs(5));
        }
        1
    }
    // SAFETY: the handler is a plain function that touches only thread-safe statics.
    unsafe { SetConsoleCtrlHandler(Some(handle), 1) };
}
