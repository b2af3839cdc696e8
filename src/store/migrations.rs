//! The files of `migrations/`, built into the binary. A released one must never change: its checksum is stored.

use std::sync::LazyLock;

use sqlx::{
    SqlSafeStr,
    migrate::{Migration, MigrationType, Migrator},
};

/// Version, name and SQL.
const FILES: &[(i64, &str, &str)] = &[
    (1, "tables", include_str!("../../migrations/0001_tables.sql")),
    (2, "access", include_str!("../../migrations/0002_access.sql")),
    (3, "usage", include_str!("../../migrations/0003_usage.sql")),
    (4, "posts", include_str!("../../migrations/0004_posts.sql")),
];

pub static MIGRATIONS: LazyLock<Migrator> = LazyLock::new(|| {
    let migration = |&(version, name, sql): &(i64, &'static str, &'static str)| {
        Migration::new(version, name.into(), MigrationType::Simple, sql.into_sql_str(), false)
    };
    Migrator::with_migrations(FILES.iter().map(migration).collect())
});

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::*;

    #[tokio::test]
    async fn every_file_is_listed() {
        let folder = Migrator::new(Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/migrations"))).await.unwrap();
        let checksums = |migrator: &Migrator| -> Vec<_> {
            migrator.iter().map(|migration| (migration.version, migration.checksum.clone())).collect()
        };
        assert_eq!(checksums(&MIGRATIONS), checksums(&folder));
    }
}
