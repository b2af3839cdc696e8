//! `demiurge doctor`

use std::{io, io::Write};

use anyhow::ensure;
use demiurge::Settings;

pub async fn run() -> anyhow::Result<()> {
    let settings = Settings::from_env()?;
    super::logging::filter(&settings)?;
    let findings = demiurge::examine(&settings).await;
    let mut out = io::stdout().lock();
    for finding in &findings {
        match &finding.verdict {
            Ok(found) => writeln!(out, "ok    {}: {found}", finding.subject)?,
            Err(fault) => writeln!(out, "FAIL  {}: {fault:#}", finding.subject)?,
        }
    }
    ensure!(findings.iter().all(|finding| finding.verdict.is_ok()), "mend what failed, then run this again");
    Ok(writeln!(out, "\nAll is well. Open the invite link to add the bot to a server; `demiurge` starts it.")?)
}
