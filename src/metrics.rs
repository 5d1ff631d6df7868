//! What `/metrics` reports. Counting is cheap, so it goes on even when nothing is served.

use std::sync::LazyLock;

use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::{Metric, Registry};
use strum::VariantArray;

use crate::games::GameMode;

pub static METRICS: LazyLock<Metrics> = LazyLock::new(Metrics::new);

pub struct Metrics {
    pub answer_seconds: Histogram,
    pub games_started: CounterByMode,
    pub games_finished: CounterByMode,
    pub interactions_shed: Counter,
    pub interactions_expired: Counter,
    pub handler_failures: Counter,
    pub request_retries: Counter,
    pub request_failures: Counter,
    pub logins: Counter,
    pub servers: Gauge,
    pub shards_connected: Gauge,
    pub games_in_memory: Gauge,
    registry: Registry,
}

pub struct CounterByMode(Family<Labels, Counter>);

impl CounterByMode {
    /// Each count is there from the start, or a rate would miss its first game.
    fn new(registry: &mut Registry, name: &str, help: &str) -> Self {
        let family: Family<Labels, Counter> = add(registry, name, help);
        GameMode::VARIANTS.iter().for_each(|mode| drop(family.get_or_create(&labels(*mode))));
        Self(family)
    }

    pub fn count(&self, mode: GameMode) {
        self.0.get_or_create(&labels(mode)).inc();
    }
}

type Labels = [(&'static str, &'static str); 2];

fn labels(mode: GameMode) -> Labels {
    [("game", mode.game()), ("mode", mode.into())]
}

impl Metrics {
    fn new() -> Self {
        let mut registry = Registry::with_prefix("parlor");
        let answer_seconds = Histogram::new(exponential_buckets(0.005, 2.0, 11));
        let help = "Time from an interaction's creation until Discord took its callback";
        registry.register("answer_seconds", help, answer_seconds.clone());
        let retries_help = "Requests to Discord that were sent again";
        let all = &mut registry;
        Self {
            answer_seconds,
            games_started: CounterByMode::new(all, "games_started", "Games that were started"),
            games_finished: CounterByMode::new(all, "games_finished", "Games that came to an end"),
            interactions_shed: add(all, "interactions_shed", "Dropped for lack of capacity"),
            interactions_expired: add(all, "interactions_expired", "Dropped as too late to answer"),
            handler_failures: add(all, "handler_failures", "Interactions answered with an apology"),
            request_retries: add(all, "request_retries", retries_help),
            request_failures: add(all, "request_failures", "Requests to Discord given up on"),
            logins: add(all, "logins", "Gateway logins"),
            servers: add(all, "servers", "Servers on this process's shards that have the bot"),
            shards_connected: add(all, "shards_connected", "Shards that are connected"),
            games_in_memory: add(all, "games_in_memory", "Games that are in memory"),
            registry,
        }
    }

    /// In the OpenMetrics text format.
    pub fn encode(&self) -> String {
        let mut text = String::new();
        prometheus_client::encoding::text::encode(&mut text, &self.registry)
            .expect("a string takes any write");
        text
    }
}

fn add<M: Metric + Clone + Default>(registry: &mut Registry, name: &str, help: &str) -> M {
    let metric = M::default();
    registry.register(name, help, metric.clone());
    metric
}
