//! The site's pages, with their `{{id}}` blanks filled in from the English catalogue, so that they read
//! before any script has run, and `{{languages}}` with the folders of the catalogues.

use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};
use serde_json::{Map, Value};

use crate::shell::files;

pub const LANGUAGES: &str = "www/languages";

pub struct Page {
    pub name: &'static str,
    pub text: String,
}

/// The game's two pages come first.
pub fn all() -> Result<[Page; 4]> {
    let read = |name| in_english(name).map(|text| Page { name, text });
    let game = read("index.html")?;
    let embedded = Page { name: "embed.html", text: embedded(&game.text) };
    Ok([game, embedded, read("exercise.html")?, read("search.html")?])
}

/// The game's own page, told that it is in somebody else's. www/embed.js and www/embed.css do the rest.
fn embedded(game: &str) -> String {
    const FILES: &str = r#"<link rel="stylesheet" href="./embed.css"><script type="module" src="./embed.js"></script>"#;
    const AGAIN: &str = r##"<button type="button" id="again" aria-label="" data-say="button.afresh">
        <svg class="icon"><use href="#icon-undo"/></svg></button>"##;
    let lines: Vec<_> = game.lines().filter(|line| !line.contains(r#"rel="manifest""#)).collect();
    let page = lines.join("\n").replacen("<html", "<html data-embedded", 1);
    page.replacen("</head>", &format!("{FILES}</head>"), 1).replacen("</main>", &format!("{AGAIN}</main>"), 1)
}

fn in_english(name: &str) -> Result<String> {
    let mut page = fs::read_to_string(Path::new("www").join(name))?.replace("{{languages}}", &languages()?.join(" "));
    for part in ["main", "extras"] {
        let catalogue = fs::read(format!("{LANGUAGES}/en/{part}.json"))?;
        for (id, entry) in serde_json::from_slice::<Map<String, Value>>(&catalogue)? {
            let text = entry.get("other").unwrap_or(&entry).as_str().unwrap_or_default();
            let text = text.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;");
            page = page.replace(&format!("{{{{{id}}}}}"), &text);
        }
    }
    ensure!(!page.contains("{{"), "www/{name} names an entry that the catalogue lacks");
    Ok(page)
}

fn languages() -> Result<Vec<String>> {
    let catalogues = files(Path::new(LANGUAGES))?.into_iter().filter(|file| file.ends_with("main.json"));
    Ok(catalogues.filter_map(|file| Some(file.parent()?.file_name()?.to_str()?.into())).collect())
}
