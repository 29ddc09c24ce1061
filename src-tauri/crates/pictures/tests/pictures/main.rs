mod alike;
mod built_in;
mod formats;
mod modern;
mod real_photos;
mod region;
mod tiles;
