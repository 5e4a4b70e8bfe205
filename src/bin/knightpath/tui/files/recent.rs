//! The files that were last opened or saved. The list is a convenience, so failing to keep it is no error.

use std::fs;
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;
use knightpath::Budget;

use crate::system::files;

const MOST: usize = 12;

/// The default keeps nothing on disk.
#[derive(Default)]
pub struct Recent {
    list: Option<PathBuf>,
    paths: Vec<String>,
}

impl Recent {
    pub fn load() -> Self {
        let list = etcetera::choose_base_strategy()
            .ok()
            .map(|base| base.cache_dir().join("knightpath/recent"));
        let text = list
            .as_ref()
            .and_then(|list| fs::read_to_string(list).ok())
            .unwrap_or_default();
        Self {
            list,
            paths: text.lines().take(MOST).map(String::from).collect(),
        }
    }

    /// The latest first.
    pub fn paths(&self) -> impl Iterator<Item = &Path> {
        self.paths
            .iter()
            .map(Path::new)
            .filter(|path| path.is_file())
    }

    pub fn add(&mut self, path: &Path) {
        let Some(path) = files::resolved(path)
            .to_str()
            .filter(|path| !path.contains('\n'))
            .map(String::from)
        else {
            return;
        };
        self.paths.retain(|old| *old != path);
        self.paths.insert(0, path);
        self.paths.truncate(MOST);
        if let Some(list) = &self.list
            && list
                .parent()
                .is_some_and(|folder| fs::create_dir_all(folder).is_ok())
        {
            let _ = files::write(list, &Budget::default(), &|out| {
                out.write_all(self.paths.join("\n").as_bytes())
            });
        }
    }
}
