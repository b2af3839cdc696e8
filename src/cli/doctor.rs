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
            Err(fault) if finding.can_wait => writeln!(out, "TODO  {}: {fault:#}", finding.subject)?,
            Err(fault) => writeln!(out, "FAIL  {}: {fault:#}", finding.subject)?,
        }
    }
    let faults = || findings.iter().filter(|finding| finding.verdict.is_err());
    ensure!(faults().all(|fault| fault.can_wait), "mend what failed, then run this again");
    let verdict = if faults().next().is_none() { "All is well." } else { "The bot can run, but see to each TODO." };
    let start = if demiurge::setup::is_running(&settings) { "" } else { "; `demiurge` starts it" };
    Ok(writeln!(out, "\n{verdict} Open the invite link to add the bot to a server{start}.")?)
}
