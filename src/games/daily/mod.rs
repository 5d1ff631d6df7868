//! The daily word: one word a day for a whole server, and one try each.

mod announcement;
mod attempt;
mod calendar;
mod day;
mod history;
mod recaps;
mod zone;

pub use announcement::{Announcement, Failure};
pub use attempt::Attempt;
pub use calendar::Calendar;
pub use day::Day;
pub use history::{ExcusedDays, History};
pub use recaps::Recaps;
pub use zone::Zone;
