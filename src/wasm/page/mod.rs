//! What only this project's page and its worker use. They are type-checked, so arguments are not
//! checked again here.

#[cfg(feature = "worker")]
mod answers;
#[cfg(feature = "worker")]
mod coach;
#[cfg(feature = "page-extras")]
mod extras;
#[cfg(feature = "worker")]
mod files;
#[cfg(feature = "page")]
mod matches;
#[cfg(feature = "page")]
mod positions;
#[cfg(feature = "page")]
mod values;
