//! index.html, with its `{{id}}` blanks filled in from the English catalogue, so that it reads
//! before any script has run.

use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};
use serde_json::{Map, Value};

use crate::shell::files;

pub fn in_english() -> Result<String> {
    let mut page = fs::read_to_string("www/index.html")?;
    for part in files(Path::new("www/languages/en"))? {
        for (id, entry) in serde_json::from_slice::<Map<String, Value>>(&fs::read(part)?)? {
            let text =
                entry.as_str().unwrap_or_default().replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;");
            page = page.replace(&format!("{{{{{id}}}}}"), &text);
        }
    }
    ensure!(!page.contains("{{"), "www/index.html names an entry that the catalogue lacks");
    Ok(page)
}
