//! Any site that a browser visits can send requests to loopback, or point its own name there.

use axum::Router;
use axum::extract::Request;
use axum::http::header::{HOST, ORIGIN};
use axum::http::{HeaderName, StatusCode};
use axum::middleware::{Next, from_fn};

/// Makes `routes` answer only requests for `port` on loopback, that no other site has sent.
pub fn refuse_other_sites(routes: Router, port: u16) -> Router {
    routes.layer(from_fn(move |request: Request, next: Next| async move {
        let (given_host, origin) =
            (header(&request, HOST).unwrap_or_default(), header(&request, ORIGIN));
        let is_ours = |name| given_host == format!("{name}:{port}").as_bytes();
        let is_foreign =
            origin.is_some_and(|origin| origin.strip_prefix(b"http://") != Some(given_host));
        if is_foreign || !["127.0.0.1", "localhost"].into_iter().any(is_ours) {
            return Err((StatusCode::FORBIDDEN, "This answers only its own page."));
        }
        Ok(next.run(request).await)
    }))
}

fn header(request: &Request, name: HeaderName) -> Option<&[u8]> {
    request.headers().get(name).map(|value| value.as_bytes())
}
