//! How far a PostgreSQL server is trusted. Left alone, sqlx verifies nothing under `prefer` or
//! `require`, and ignores `channel_binding`.

use std::net::IpAddr;

use anyhow::{Result, anyhow, bail, ensure};
use reqwest::Url;
use sqlx::postgres::PgSslMode;

const MODE: &[&str] = &["sslmode", "ssl-mode"];
const ROOT: &[&str] = &["sslrootcert", "ssl-root-cert", "ssl-ca"];

/// `url` as sqlx must be given it. `environment` has the `PG…` variables, which sqlx reads too.
pub fn settle(url: &Url, environment: impl Fn(&str) -> Option<String>) -> Result<Url> {
    let mode = parameter(url, MODE).or_else(|| environment("PGSSLMODE"));
    let mode = mode.map(|mode| mode.parse()).transpose().map_err(|_| {
        anyhow!("Its sslmode, or PGSSLMODE, must be verify-full, require, prefer or disable.")
    })?;
    let root = parameter(url, ROOT);
    let inherited_root = environment("PGSSLROOTCERT");
    let binding = parameter(url, &["channel_binding"]);
    ensure!(
        matches!(binding.as_deref(), None | Some("require" | "prefer" | "disable")),
        "Its channel_binding must be require, prefer or disable."
    );
    // sqlx cannot bind to a channel, but a verified certificate keeps out the same impostor.
    let insists = binding.as_deref() == Some("require") || root.as_deref() == Some("system");
    let verify = match mode {
        Some(PgSslMode::Disable) if insists => {
            bail!("It asks for TLS, but its sslmode is disable.")
        }
        _ if insists => true,
        Some(PgSslMode::Require) => root.is_some() || inherited_root.is_some(),
        Some(_) => false,
        None => root.is_some() || !is_nearby(url, &environment),
    };
    if !verify {
        return Ok(url.clone());
    }

    // sqlx would look for a file named `system`, and trusts the public roots in any case.
    ensure!(
        inherited_root.as_deref() != Some("system") || root.is_some_and(|root| root != "system"),
        "Unset PGSSLROOTCERT, and write sslrootcert=system in the address instead."
    );
    let is_settled = |name: &str, value: &str| {
        MODE.contains(&name)
            || name == "channel_binding"
            || ROOT.contains(&name) && value == "system"
    };
    let kept = url.query_pairs().filter(|(name, value)| !is_settled(name, value));
    let mut verified = url.clone();
    // Not `verify-ca`: with the public roots trusted, anyone's certificate would pass that.
    verified.query_pairs_mut().clear().extend_pairs(kept).append_pair("sslmode", "verify-full");
    Ok(verified)
}

/// Whether the server is on this machine or a private network. Finds it in sqlx's own order.
fn is_nearby(url: &Url, environment: impl Fn(&str) -> Option<String>) -> bool {
    let host = parameter(url, &["host"])
        .or_else(|| url.host_str().map(str::to_owned))
        .or_else(|| environment("PGHOST"))
        .unwrap_or_default()
        .to_lowercase();
    if host.starts_with('/') || host.starts_with("%2f") {
        return true;
    }
    let address = parameter(url, &["hostaddr"]).or_else(|| environment("PGHOSTADDR"));
    let address = address.and_then(|address| address.parse().ok());
    let name = host.trim_matches(['[', ']', '.']);
    match address.or_else(|| name.parse().ok()) {
        Some(address) => is_private(address),
        None => !name.contains('.') || name.ends_with(".internal") || name.ends_with(".local"),
    }
}

fn is_private(address: IpAddr) -> bool {
    let address = address.to_canonical();
    let is_unrouted = match address {
        // 100.64.0.0/10 is the shared range, which Tailscale and some clusters use.
        IpAddr::V4(v4) => {
            v4.is_private() || v4.is_link_local() || matches!(v4.octets(), [100, 64..128, ..])
        }
        IpAddr::V6(v6) => v6.is_unique_local() || v6.is_unicast_link_local(),
    };
    is_unrouted || address.is_loopback() || address.is_unspecified()
}

/// The last one given wins, as in sqlx.
fn parameter(url: &Url, spellings: &[&str]) -> Option<String> {
    let given = url.query_pairs().filter(|(name, _)| spellings.contains(&&**name));
    given.last().map(|(_, value)| value.into_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `variable` is `NAME=value`, or empty.
    fn settled(address: &str, variable: &str) -> Result<String> {
        let url = format!("postgres://{address}").parse().unwrap();
        let environment = |name: &str| Some(variable.strip_prefix(&format!("{name}="))?.to_owned());
        Ok(settle(&url, environment)?.as_str().replace("postgres://", ""))
    }

    #[test]
    fn a_server_across_the_internet_is_verified() {
        for (address, variable) in [
            ("ana:a%23b@db.example.com:6543/parlor", ""),
            ("db.internal.example.com", ""),
            ("203.0.113.7", ""),
            ("172.32.0.1", ""),
            ("[2001:db8::7]", ""),
            ("[::ffff:cb00:7107]", ""),
            ("localhost?host=db.example.com", ""),
            ("db?hostaddr=203.0.113.7", ""),
            ("db", "PGHOSTADDR=203.0.113.7"),
            ("/parlor", "PGHOST=db.example.com"),
        ] {
            let joint = if address.contains('?') { '&' } else { '?' };
            let verified = format!("{address}{joint}sslmode=verify-full");
            assert_eq!(settled(address, variable).unwrap(), verified);
        }
    }

    #[test]
    fn a_nearby_server_or_a_chosen_mode_is_left_alone() {
        for (address, variable) in [
            ("/parlor", ""),
            ("%2Frun%2Fpg.d/parlor", ""),
            ("db.example.com?host=/run/pg.d", ""),
            ("/parlor", "PGHOST=/run/pg.d"),
            ("db", "PGHOST=db.example.com"),
            ("postgres.railway.internal", ""),
            ("NAS.Local.", ""),
            ("127.0.0.1", ""),
            ("192.168.1.9", ""),
            ("100.64.0.9", ""),
            ("[::1]", ""),
            ("[fd00::9]", ""),
            ("[::ffff:a00:9]", ""),
            ("db.example.com?hostaddr=10.0.0.9", ""),
            ("db.example.com?sslmode=require", ""),
            ("db.example.com?ssl-mode=disable", ""),
            ("db.example.com", "PGSSLMODE=require"),
        ] {
            assert_eq!(settled(address, variable).unwrap(), address);
        }
    }

    #[test]
    fn a_certificate_is_checked_whenever_the_address_asks_for_it() {
        for (query, variable, kept) in [
            ("sslmode=require&sslrootcert=ca.pem", "", "sslrootcert=ca.pem&"),
            ("ssl-ca=ca.pem", "PGSSLMODE=require", "ssl-ca=ca.pem&"),
            ("sslrootcert=ca.pem", "", "sslrootcert=ca.pem&"),
            ("sslmode=require", "PGSSLROOTCERT=ca.pem", ""),
            ("sslrootcert=system", "", ""),
            ("sslmode=require&channel_binding=require", "", ""),
            ("sslmode=verify-ca&channel_binding=require", "", ""),
        ] {
            let verified = format!("db?{kept}sslmode=verify-full");
            assert_eq!(settled(&format!("db?{query}"), variable).unwrap(), verified);
        }
    }

    #[test]
    fn a_wish_that_cannot_be_met_is_named_but_not_quoted() {
        for (address, variable, named) in [
            ("db?sslmode=wren", "", "sslmode"),
            ("db", "PGSSLMODE=wren", "PGSSLMODE"),
            ("db?sslmode=require", "PGSSLROOTCERT=system", "PGSSLROOTCERT"),
            ("db?channel_binding=wren", "", "channel_binding"),
            ("db?sslmode=disable&channel_binding=require", "", "sslmode"),
        ] {
            let message = settled(address, variable).unwrap_err().to_string();
            assert!(message.contains(named) && !message.contains("wren"), "{message}");
        }
    }
}
