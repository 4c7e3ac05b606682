//! What `web/src/bridge.ts` offers.

use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = marblePage)]
extern "C" {
    pub fn listen(wake: JsValue);
    #[wasm_bindgen(js_name = takeNews)]
    pub fn take_news() -> JsValue;
    #[wasm_bindgen(js_name = endFrame)]
    pub fn end_frame(page: JsValue, phone: JsValue);
    #[wasm_bindgen(js_name = showTree)]
    pub fn show_tree(tree: JsValue);
    pub fn fail(cause: &str);
    pub fn site() -> String;
    #[wasm_bindgen(js_name = canFillTheScreen)]
    pub fn can_fill_the_screen() -> bool;
    #[wasm_bindgen(js_name = keyboardLayout)]
    pub fn keyboard_layout() -> JsValue;
    pub fn copy(text: &str);
    pub fn paste();
    #[wasm_bindgen(js_name = chooseFile)]
    pub async fn choose_file() -> JsValue;
    pub fn download(name: &str, bytes: &[u8]);
    #[wasm_bindgen(js_name = fetchArt)]
    pub async fn fetch_art(path: &str) -> Uint8Array;
    #[wasm_bindgen(js_name = fetchFontFor)]
    pub fn fetch_font_for(text: &str) -> bool;
    pub fn play(next_samples: JsValue);
    pub fn ask(question: &[u8], is_urgent: bool) -> Asked;
}

#[wasm_bindgen]
extern "C" {
    pub type Asked;
    #[wasm_bindgen(method)]
    pub async fn next(this: &Asked) -> JsValue;
    #[wasm_bindgen(method)]
    pub fn cancel(this: &Asked);
}

#[wasm_bindgen(js_namespace = ["marblePage", "store"])]
extern "C" {
    pub fn get(key: &str) -> Option<String>;
    /// `"done"`, `"full"` or `"blocked"`.
    pub fn set(key: &str, text: &str) -> String;
    pub fn remove(key: &str);
    #[wasm_bindgen(js_name = noteWarning)]
    pub fn note_storage_warning();
    #[wasm_bindgen(js_name = beginningWith)]
    pub fn beginning_with(start: &str) -> Vec<String>;
    #[wasm_bindgen(js_name = ownTab)]
    pub fn own_tab() -> String;
    #[wasm_bindgen(js_name = isOpen)]
    pub fn is_open(tab: &str) -> bool;
}

// What `web/src/worker.ts` offers.
#[wasm_bindgen(js_namespace = marbleWorker)]
extern "C" {
    pub fn reply(bytes: &[u8]);
    pub fn progress(positions: f64, percent: u8);
}
