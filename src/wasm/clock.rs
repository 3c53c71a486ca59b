use js_sys::Reflect;
use wasm_bindgen::prelude::*;
use web_sys::Performance;

/// Milliseconds, in a window, a worker or Node.
pub(super) fn now() -> f64 {
    thread_local! {
        static PERFORMANCE: Performance = Reflect::get(&js_sys::global(), &"performance".into()).unwrap_or_default().unchecked_into();
    }
    PERFORMANCE.with(Performance::now)
}
