//! What becomes of a request: it lands, it is refused, or nobody knows.

use std::fmt;
use std::time::Duration;

use anyhow::anyhow;
use reqwest::StatusCode;
use serde::Deserialize;
use serde_json::Value;

/// For a 429 that does not say how long to wait, as a proxy's or a ban's may not.
const UNSTATED_WAIT: Duration = Duration::from_secs(30);
const MOST_FIELDS_NAMED: usize = 10;

pub type SendResult<T> = Result<T, NotLanded>;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum NotLanded {
    /// It is certain that it was not carried out.
    Refused(Reason),
    /// Discord did not say no, so it may yet land.
    Unknown,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Reason {
    /// With how long to wait, if Discord said.
    RateLimited(Option<Duration>),
    /// It did not reach Discord, or Discord is not taking any just now.
    NotNow,
    /// The host's clock is so far out that Discord's certificate seems invalid.
    HostsClock,
    /// It has expired, or was never right.
    BadToken,
    /// The interaction, the message or the channel is no longer there.
    Gone,
    /// The server's AutoMod will not have this content.
    AutoMod,
    /// Registering would have removed the command that launches the application's Activity.
    EntryPoint,
    /// Another process has answered, perhaps differently, and sees to what follows.
    AlreadyAnswered,
    /// Discord found some other fault in the request.
    Invalid,
    /// It was posted, but for its sender's eyes only.
    MadePrivate,
    Other,
}

impl NotLanded {
    /// Whether trying again could help. Discord bans a bot that repeats the other refusals.
    pub fn may_pass(self) -> bool {
        let Self::Refused(reason) = self else { return true };
        matches!(reason, Reason::RateLimited(_) | Reason::NotNow | Reason::HostsClock)
    }

    pub(super) fn wait_asked_for(self) -> Option<Duration> {
        if let Self::Refused(Reason::RateLimited(wait)) = self { wait } else { None }
    }

    pub(super) fn with_detail(self, detail: impl ToString) -> Explained {
        Explained { what: self, detail: detail.to_string() }
    }
}

/// With words for the log.
#[derive(Debug, thiserror::Error)]
#[error("{detail}")]
pub struct Explained {
    pub what: NotLanded,
    detail: String,
}

impl Explained {
    pub fn of_answer(status: StatusCode, body: &ErrorBody) -> Self {
        let wait = body.retry_after.and_then(|it| Duration::try_from_secs_f64(it).ok());
        let what = match (status.as_u16(), body.code) {
            (429, _) => NotLanded::Refused(Reason::RateLimited(wait)),
            (503, _) | (_, 40004 | 40333) => NotLanded::Refused(Reason::NotNow),
            (500.., _) => NotLanded::Unknown,
            (_, 200_000 | 200_001 | 240_000) => NotLanded::Refused(Reason::AutoMod),
            (_, 50240) => NotLanded::Refused(Reason::EntryPoint),
            (_, 40060) => NotLanded::Refused(Reason::AlreadyAnswered),
            (400, _) => NotLanded::Refused(Reason::Invalid),
            (401, _) => NotLanded::Refused(Reason::BadToken),
            (404, _) => NotLanded::Refused(Reason::Gone),
            _ => NotLanded::Refused(Reason::Other),
        };
        what.with_detail(format!("Discord answered {status}: {body}"))
    }

    /// For a request that was never sent. rustls judges a certificate by the host's clock.
    fn of_no_connection(cause: &str) -> Self {
        let is_out_of_date = ["expired", "not valid yet"].iter().any(|it| cause.contains(it));
        if !(cause.contains("certificate") && is_out_of_date) {
            return NotLanded::Refused(Reason::NotNow).with_detail(cause);
        }
        NotLanded::Refused(Reason::HostsClock).with_detail(format!(
            "this machine's clock seems to be wrong, since Discord's certificate is not valid at its time. \
             Set the clock, or turn on NTP ({cause})"
        ))
    }

    pub fn is(&self, reason: Reason) -> bool {
        self.what == NotLanded::Refused(reason)
    }
}

impl From<reqwest::Error> for Explained {
    /// Drops the URL, which may hold an interaction's token.
    fn from(error: reqwest::Error) -> Self {
        let was_sent = !error.is_connect();
        let cause = format!("{:#}", anyhow!(error.without_url()));
        if was_sent {
            NotLanded::Unknown.with_detail(cause)
        } else {
            Self::of_no_connection(&cause)
        }
    }
}

/// How long to wait, if `error` comes of a rate limit, a temporary ban or a clock that has yet to be set.
pub fn wait_asked_for(error: &anyhow::Error) -> Option<Duration> {
    match error.downcast_ref::<Explained>()?.what {
        NotLanded::Refused(Reason::RateLimited(wait)) => {
            Some(wait.unwrap_or(UNSTATED_WAIT).max(Duration::from_secs(1)))
        }
        NotLanded::Refused(Reason::HostsClock) => Some(UNSTATED_WAIT),
        _ => None,
    }
}

#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub struct ErrorBody {
    code: u32,
    message: String,
    /// In seconds.
    pub retry_after: Option<f64>,
    /// Of a 429. Only Discord's API says either way: a ban comes from the network in front of it.
    pub global: Option<bool>,
    errors: Value,
}

/// Names each bad field and its fault's code. Discord's sentences about them can quote a secret.
impl fmt::Display for ErrorBody {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} (code {})", self.message, self.code)?;
        let fields = bad_fields(&self.errors, "body");
        fields.iter().take(MOST_FIELDS_NAMED).try_for_each(|field| write!(f, "; {field}"))
    }
}

fn bad_fields(errors: &Value, path: &str) -> Vec<String> {
    let below = |(name, inner): (&String, &Value)| match inner.as_array() {
        Some(faults) => {
            let code = |fault: &Value| format!("{path}: {}", fault["code"].as_str().unwrap_or("?"));
            faults.iter().map(code).collect()
        }
        None => bad_fields(inner, &format!("{path}.{name}")),
    };
    errors.as_object().into_iter().flatten().flat_map(below).collect()
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_complaint_names_its_fields_and_quotes_no_value() {
        let fault = json!({"_errors": [{"code": "TOO_LONG", "message": "\"BANANA\" is too long"}]});
        let body = json!({
            "code": 50035, "message": "Invalid Form Body",
            "errors": {"data": {"components": {"0": {"content": fault}}}},
        });
        assert_eq!(
            ErrorBody::deserialize(body).unwrap().to_string(),
            "Invalid Form Body (code 50035); body.data.components.0.content: TOO_LONG"
        );
    }

    #[test]
    fn a_certificate_that_seems_out_of_date_names_the_clock_and_is_tried_again() {
        for (fault, is_the_clock) in [
            ("certificate expired: verification time 9", true),
            ("certificate not valid yet", true),
            ("UnknownIssuer", false),
        ] {
            let error = Explained::of_no_connection(&format!("invalid peer certificate: {fault}"));
            assert_eq!(error.to_string().contains("clock"), is_the_clock);
            assert_eq!(
                wait_asked_for(&anyhow!(error).context("cannot reach Discord")).is_some(),
                is_the_clock
            );
        }
    }
}
