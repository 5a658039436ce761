//! Waits for keys, a closing console and a deadline at once. PDCurses' `getch` can do none of
//! that: it sleeps in steps of 50 ms and never reports a resize.

use std::collections::VecDeque;
use std::io;
use std::os::windows::io::{AsRawHandle, OwnedHandle};
use std::time::{Duration, Instant};

use windows_sys::Win32::Foundation::WAIT_OBJECT_0;
use windows_sys::Win32::Media::timeBeginPeriod;
use windows_sys::Win32::System::Console::{INPUT_RECORD, PeekConsoleInputW, ReadConsoleInputW};
use windows_sys::Win32::System::Threading::WaitForMultipleObjects;

use super::console;
use super::records::Decoder;
use super::stop::{
    Waker, catch_logoff, catch_stop_requests, request_stop, stop_requested, wake_event,
};
use crate::term::{Event, Extent, Signal};

/// The older console sends no event when only its window changes height.
const SIZE_CHECK: Duration = Duration::from_millis(250);

pub struct Input {
    wake_event: &'static OwnedHandle,
    decoder: Decoder,
    events: VecDeque<Event>,
    extent: Option<Extent>,
    catching: bool,
}

impl Input {
    pub fn new() -> io::Result<Self> {
        // SAFETY: takes a number. The default timer of 15.6 ms would make steps uneven.
        unsafe { timeBeginPeriod(1) };
        let (wake_event, extent) = (wake_event()?, console::extent());
        Ok(Self {
            wake_event,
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

    /// The console is never asked, because its code page tells.
    pub fn ask_for_profile(&mut self) {}

    pub fn measure_emoji(&mut self) {}

    pub fn ask_about_images(&mut self, _: &str) {}

    pub fn measure_ahead_of_images(&mut self) {}

    pub fn send_images(&mut self, _: Vec<u8>) {}

    pub fn is_sending_images(&self) -> bool {
        false
    }

    pub fn cut_images_short(&mut self) {}

    /// The console would answer in the terminal's place, so nothing can be measured.
    pub fn measure_round_trip(&mut self) {}

    pub fn hand_back(&mut self) {}

    pub fn wait_for_output(&mut self) -> bool {
        true
    }

    pub(in crate::term) fn wait(&mut self, deadline: Option<Instant>) -> Signal {
        // The newest handler runs first, so ours must come after the one PDCurses installs.
        if !std::mem::replace(&mut self.catching, true) {
            catch_stop_requests();
            catch_logoff();
        }
        loop {
            self.read_events();
            let extent = console::extent();
            let time_left = deadline.map(|at| at.saturating_duration_since(Instant::now()));
            if stop_requested() {
                return Signal::Event(Event::Stop);
            } else if let Some(event) = self.events.pop_front() {
                return Signal::Event(event);
            } else if std::mem::replace(&mut self.extent, extent) != extent {
                return Signal::Resized;
            } else if time_left == Some(Duration::ZERO) {
                return Signal::Event(Event::Wake);
            }
            let ms = time_left.unwrap_or(SIZE_CHECK).min(SIZE_CHECK).as_micros().div_ceil(1000);
            let handles = [self.wake_event.as_raw_handle(), io::stdin().as_raw_handle()];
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
            request_stop();
        }
    }
}
