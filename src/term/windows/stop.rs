//! The ways in which Windows asks a program to end, and the event that ends a wait.

use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle};
use std::sync::OnceLock;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;
use std::time::Duration;
use std::{io, ptr, thread};

use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, WPARAM};
use windows_sys::Win32::System::Console::{CTRL_CLOSE_EVENT, SetConsoleCtrlHandler};
use windows_sys::Win32::System::Threading::{
    CreateEventW, INFINITE, SetEvent, WaitForSingleObject,
};
use windows_sys::Win32::UI::WindowsAndMessaging::{
    CreateWindowExW, DefWindowProcW, DispatchMessageW, GetMessageW, MSG, RegisterClassW,
    WM_ENDSESSION, WNDCLASSW,
};
use windows_sys::core::BOOL;
use windows_sys::w;

/// How long Windows lets a program linger.
const TIME_TO_SAVE: Duration = Duration::from_secs(5);

static STOP: AtomicBool = AtomicBool::new(false);
static WAKE_EVENT: OnceLock<OwnedHandle> = OnceLock::new();

/// Ends a wait from any thread.
#[derive(Clone)]
pub struct Waker(pub(super) ());

impl Waker {
    pub fn wake(&self) {
        if let Some(event) = WAKE_EVENT.get() {
            // SAFETY: the event is never closed.
            unsafe { SetEvent(event.as_raw_handle()) };
        }
    }
}

pub fn wake_event() -> io::Result<&'static OwnedHandle> {
    // SAFETY: null asks for an unnamed event with default security.
    let event = unsafe { CreateEventW(ptr::null(), 0, 0, ptr::null()) };
    if event.is_null() {
        return Err(io::Error::last_os_error());
    }
    // SAFETY: the handle is valid, and nothing else owns it.
    let event = unsafe { OwnedHandle::from_raw_handle(event) };
    Ok(WAKE_EVENT.get_or_init(|| event))
}

pub fn request_stop() {
    STOP.store(true, SeqCst);
    Waker(()).wake();
}

pub fn stop_requested() -> bool {
    STOP.load(SeqCst)
}

/// For commands without a terminal: calls `stop`, on a thread of its own, at Ctrl-C or when the
/// console closes.
pub fn on_stop_request(stop: impl FnOnce() + Send + 'static) -> io::Result<()> {
    let event = wake_event()?;
    catch_stop_requests();
    thread::Builder::new().spawn(move || {
        // SAFETY: the event is never closed.
        unsafe { WaitForSingleObject(event.as_raw_handle(), INFINITE) };
        stop();
    })?;
    Ok(())
}

pub fn catch_stop_requests() {
    extern "system" fn handle(event: u32) -> BOOL {
        if event >= CTRL_CLOSE_EVENT {
            stop_and_linger()
        } else {
            request_stop()
        }
        1
    }
    // SAFETY: the handler is a plain function that touches only thread-safe statics.
    unsafe { SetConsoleCtrlHandler(Some(handle), 1) };
}

/// A program that loads user32, as PDCurses does, hears of a logoff or a shutdown only through a
/// window. Ours is never shown.
pub fn catch_logoff() {
    // Without the thread, only a logoff goes unheard.
    let _ = thread::Builder::new().spawn(run_hidden_window);
}

/// The process may be ended when this returns. The main thread saves and exits before that.
fn stop_and_linger() {
    request_stop();
    thread::sleep(TIME_TO_SAVE);
}

fn run_hidden_window() {
    extern "system" fn handle(window: HWND, message: u32, word: WPARAM, long: LPARAM) -> LRESULT {
        if message == WM_ENDSESSION && word != 0 {
            stop_and_linger();
        }
        // SAFETY: passes on what Windows has given.
        unsafe { DefWindowProcW(window, message, word, long) }
    }
    let (name, none, mut message) = (w!("curses-snake"), ptr::null_mut(), MSG::default());
    let class =
        WNDCLASSW { lpfnWndProc: Some(handle), lpszClassName: name, ..WNDCLASSW::default() };
    // SAFETY: the name is a static string, null means none or the default for each handle, and
    // the message is ours to fill.
    unsafe {
        RegisterClassW(&class);
        CreateWindowExW(0, name, name, 0, 0, 0, 0, 0, none, none, none, none);
        while GetMessageW(&mut message, none, 0, 0) > 0 {
            DispatchMessageW(&message);
        }
    }
}
