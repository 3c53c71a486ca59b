//! index.html, with its `{{id}}` blanks filled in from the English catalogue, so that it reads
//! before any script has run, and `{{languages}}` with the folders of the catalogues.

use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};
use serde_json::{Map, Value};

use crate::shell::files;

pub const LANGUAGES: &str = "www/languages";

pub fn in_english() -> Result<String> {
    let mut page = fs::read_to_string("www/index.html")?.replace("{{languages}}", &languages()?.join(" "));
    for (id, entry) in serde_json::from_slice::<Map<String, Value>>(&fs::read("www/languages/en/main.json")?)? {
        let text = entry.get("other").unwrap_or(&entry).as_str().unwrap_or_default();
        let text = text.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;");
        page = page.replace(&format!("{{{{{id}}}}}"), &text);
    }
    ensure!(!page.contains("{{"), "www/index.html names an entry that the catalogue lacks");
    Ok(page)
}

fn languages() -> Result<Vec<String>> {
    let catalogues = files(Path::new(LANGUAGES))?.into_iter().filter(|file| file.ends_with("main.json"));
    Ok(catalogues.filter_map(|file| Some(file.parent()?.file_name()?.to_str()?.into())).collect())
}
