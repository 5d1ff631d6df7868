use std::iter::once;
use std::ops::RangeInclusive;
use std::time::Duration;

use jiff::tz::{Offset, TimeZone};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::Day;
use crate::games::Timestamp;

/// A time zone from the IANA database that is built in, or a fixed offset.
#[derive(Debug, Clone, PartialEq)]
pub struct Zone(TimeZone);

impl Zone {
    pub const UTC: Self = Self(TimeZone::UTC);

    /// An IANA name in any case and with spaces for underscores, or an offset such as `UTC+2`.
    pub fn named(typed: &str) -> Option<Self> {
        if let Some(offset) = offset(typed) {
            return Some(Self(TimeZone::fixed(offset)));
        }
        let zone = TimeZone::get(&typed.trim().replace(' ', "_")).ok()?;
        zone.iana_name().is_some().then_some(Self(zone))
    }

    /// For an offset, that and the places which have it now. For the start of one, the whole hours.
    /// Otherwise the places whose name contains `typed`, first those where a word starts with it.
    pub fn like(typed: &str, now: Timestamp) -> Vec<Self> {
        let names = jiff::tz::db().available().map(|name| name.as_str().to_owned());
        // These are offsets, and those under `Etc` have their signs backwards.
        let places = names.filter(|name| !name.contains("GMT"));
        if let Some(offset) = offset(typed) {
            let places = places.filter(|name| name.contains('/')).filter_map(|it| Self::named(&it));
            let places = places.filter(|zone| zone.offset_at(now) == offset);
            return once(Self(TimeZone::fixed(offset))).chain(places).collect();
        }
        if offset(&format!("{typed}1")).is_some() {
            return (0..=14).filter_map(|hours| Self::named(&format!("{typed}{hours}"))).collect();
        }
        let unaccented: String = typed.trim().nfd().filter(|c| !is_combining_mark(*c)).collect();
        let part = unaccented.to_lowercase().replace(' ', "_").replace("gmt", "utc");
        let mut places: Vec<_> = places.filter(|it| it.to_lowercase().contains(&part)).collect();
        let starts_a_word =
            |name: &str| name.to_lowercase().split(['/', '_']).any(|word| word.starts_with(&part));
        places.sort_by_cached_key(|name| (!name.eq_ignore_ascii_case(&part), !starts_a_word(name)));
        places.iter().filter_map(|name| Self::named(name)).collect()
    }

    /// What [`Self::named`] takes back.
    pub fn name(&self) -> String {
        if let Some(name) = self.0.iana_name().filter(|name| !name.starts_with("Etc/GMT")) {
            return name.into();
        }
        let minutes = self.offset_at(Timestamp(0)).seconds() / 60;
        let sign = if minutes < 0 { '-' } else { '+' };
        match (minutes.abs() / 60, minutes.abs() % 60) {
            (hours, 0) => format!("UTC{sign}{hours}"),
            (hours, minutes) => format!("UTC{sign}{hours}:{minutes:02}"),
        }
    }

    pub fn day_at(&self, time: Timestamp) -> Day {
        Day::of(self.0.to_datetime(instant(time)).date())
    }

    /// As `08:34`.
    pub fn time_at(&self, time: Timestamp) -> String {
        self.0.to_datetime(instant(time)).strftime("%H:%M").to_string()
    }

    /// Midnight, or what comes in its place when the clocks skip it.
    pub fn start_of(&self, day: Day) -> Timestamp {
        self.hour_of(day, 0)
    }

    /// A board counts until an hour after its day.
    pub fn closing_time(&self, day: Day) -> Timestamp {
        self.start_of(day.next()) + Duration::from_hours(1)
    }

    pub fn hour_of(&self, day: Day, hour: u8) -> Timestamp {
        let time =
            self.0.to_timestamp(day.date().at(hour.min(23) as i8, 0, 0, 0)).unwrap_or_default();
        Timestamp(time.as_millisecond() as u64)
    }

    /// The dates that a change to `new` cuts short or skips. Going west only repeats some hours.
    pub fn days_cut_by(&self, new: &Self, now: Timestamp) -> Option<RangeInclusive<Day>> {
        (new.offset_at(now) > self.offset_at(now)).then(|| self.day_at(now)..=new.day_at(now))
    }

    fn offset_at(&self, time: Timestamp) -> Offset {
        self.0.to_offset(instant(time))
    }
}

fn instant(time: Timestamp) -> jiff::Timestamp {
    jiff::Timestamp::from_millisecond(time.0 as i64).unwrap_or_default()
}

/// `UTC+2`, `gmt -3`, `+05:30` or `UTC+0530`.
fn offset(typed: &str) -> Option<Offset> {
    let text = typed.to_uppercase().replace(' ', "").replace(['−', '–'], "-");
    let signed = text.strip_prefix("UTC").or(text.strip_prefix("GMT")).unwrap_or(&text);
    let (sign, digits) =
        (if signed.starts_with('-') { -1 } else { 1 }, signed.strip_prefix(['+', '-'])?);
    let (hours, minutes) = match digits.split_once(':') {
        Some(parts) => parts,
        None if digits.len() > 2 => digits.split_at_checked(digits.len() - 2)?,
        None => (digits, "0"),
    };
    let [hours, minutes] = [hours, minutes].map(|number| number.parse::<u8>().ok().map(i32::from));
    let minutes = sign * (60 * hours? + minutes.filter(|minutes| [0, 30, 45].contains(minutes))?);
    Offset::from_seconds(60 * minutes).ok().filter(|_| (-12 * 60..=14 * 60).contains(&minutes))
}

impl Serialize for Zone {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.name().serialize(serializer)
    }
}

/// As with the setting, a name that is no longer known means UTC.
impl<'de> Deserialize<'de> for Zone {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Self::named(&String::deserialize(deserializer)?).unwrap_or(Self::UTC))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(time: &str) -> Timestamp {
        Timestamp(time.parse::<jiff::Timestamp>().unwrap().as_millisecond() as u64)
    }

    fn zone(name: &str) -> Zone {
        Zone::named(name).unwrap()
    }

    #[test]
    fn a_zone_is_found_however_it_is_typed() {
        assert_eq!(zone(" america/new york").name(), "America/New_York");
        assert!(
            ["Mars/Olympus", "Etc/Unknown", "", "UTC+15", "UTC+5:5"]
                .into_iter()
                .all(|it| Zone::named(it).is_none())
        );
        assert_eq!(suggested("NEW Y"), ["America/New_York"]);
    }

    fn suggested(typed: &str) -> Vec<String> {
        Zone::like(typed, at("2031-01-06T12:34:00Z")).iter().map(Zone::name).collect()
    }

    #[test]
    fn the_likeliest_zone_is_suggested_first_at_every_keystroke() {
        for (typed, first) in
            [("GMT", "UTC"), ("gmt+", "UTC"), ("São Paulo", "America/Sao_Paulo"), ("est", "EST")]
        {
            assert_eq!(suggested(typed)[0], first, "{typed}");
        }
        assert_eq!(suggested("UTC-")[1..3], ["UTC-1", "UTC-2"]);
    }

    #[test]
    fn an_offset_means_what_people_mean_by_it() {
        for (typed, name, time) in [
            ("GMT+8", "UTC+8", "20:34"),
            ("utc -3", "UTC-3", "09:34"),
            ("+0530", "UTC+5:30", "18:04"),
            ("Etc/GMT+8", "UTC-8", "04:34"),
        ] {
            assert_eq!(
                (&*zone(typed).name(), &*zone(typed).time_at(at("2031-01-06T12:34:00Z"))),
                (name, time)
            );
            assert_eq!(zone(name).name(), name);
        }
        assert!(
            suggested("UTC+2")[0] == "UTC+2" && suggested("UTC+2").contains(&"Africa/Cairo".into())
        );
        assert!(suggested("").iter().all(|name| !name.contains("GMT")));
    }

    #[test]
    fn only_going_east_cuts_dates_short() {
        let now = at("2031-01-12T19:34:00Z");
        let today = Zone::UTC.day_at(now);
        assert_eq!(
            Zone::UTC.days_cut_by(&zone("Pacific/Auckland"), now),
            Some(today..=today.next())
        );
        assert_eq!(zone("Pacific/Auckland").days_cut_by(&Zone::UTC, now), None);
    }

    #[test]
    fn the_day_turns_at_the_zones_midnight() {
        let tokyo = zone("Asia/Tokyo");
        let [before, after] = ["2026-12-24T14:59:59.999Z", "2026-12-24T15:00:00Z"].map(at);
        assert_eq!(
            [before, after].map(|time| tokyo.day_at(time).to_string()),
            ["2026-12-24", "2026-12-25"]
        );
        assert_eq!(tokyo.start_of(tokyo.day_at(before).next()), after);
        assert_eq!(Zone::UTC.day_at(after).to_string(), "2026-12-24");
    }

    #[test]
    fn a_change_of_daylight_saving_makes_one_day_shorter_or_longer() {
        for (name, noon, hours) in [
            ("Europe/Berlin", "2026-03-29T12:00:00+02:00", 23),
            ("Europe/Berlin", "2026-10-25T12:00:00+01:00", 25),
            // Its clocks skip midnight itself.
            ("America/Havana", "2026-03-08T12:00:00-04:00", 23),
        ] {
            let zone = zone(name);
            let day = zone.day_at(at(noon));
            let [start, end] = [day, day.next()].map(|day| zone.start_of(day));
            assert_eq!(end.since(start).as_secs(), hours * 3600, "{name} {day}");
            assert_eq!(
                [start, Timestamp(end.0 - 1), end].map(|it| zone.day_at(it)),
                [day, day, day.next()]
            );
        }
    }
}
