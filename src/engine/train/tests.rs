use super::line::LineModel;
use super::played::logistic;
use super::ultimate::UltimateModel;
use super::*;
use crate::engine::network::Kind;
use crate::engine::score::SCALE;

fn built_in(kind: Kind) -> Network {
    Network::read(kind.built_in()).unwrap()
}

/// Games whose every score is the engine's bare estimate. No move is marked as played by the
/// search, so no hindsight enters the targets.
fn estimated_games<M: Model>() -> Vec<Played> {
    let (mut player, mut rng) = (Player::new(&built_in(M::KIND), 0), Rng::with_seed(2));
    let mut games: Vec<_> = (0..6).map(|_| selfplay::practise(&mut player, M::opening, &mut rng)).collect();
    for Played(turns) in &mut games {
        turns.pop();
        for (best, _) in turns.iter_mut().filter_map(|turn| turn.searched.as_mut()) {
            *best = crate::rules::Cell::at(usize::from(best.row() == 0), best.column());
        }
    }
    games
}

fn floats<M: Model>(model: &M) -> Vec<f32> {
    let kinds = model.weights(&mut Rng::with_seed(0));
    built_in(M::KIND).weights.iter().zip(kinds).map(|(&weight, kind)| f32::from(weight) / kind.unit).collect()
}

#[test]
fn the_engine_estimates_in_integers_what_training_fitted_in_floats() {
    fn check<M: Model>(model: M) {
        let (weights, games) = (floats(&model), estimated_games::<M>());
        let samples: Vec<_> = games.iter().flat_map(|game| model.samples(game)).collect();
        let error = model.learn(&weights, &samples, &mut vec![0.0; weights.len()], None).mean_square();
        assert!(samples.len() > 50 && error < 0.0003, "{error} in {} positions", samples.len());
    }
    check(LineModel::new());
    check(UltimateModel::new());
}

#[test]
fn hindsight_stops_at_a_move_that_the_search_did_not_choose() {
    let targets = |line: &str| Played::parse(line).unwrap().targets(0.5);
    let even = Some(logistic(0.0));
    assert_eq!(targets(&format!("707 708:709:0 809:809:{}", 50 * SCALE)), [None, even, Some(1.0)]);
    assert!(targets(&format!("707 708:708:0 809:809:{}", 50 * SCALE))[1] < even);
}

#[test]
fn a_run_from_nothing_learns_to_beat_random_weights_and_can_be_taken_up_again() {
    let folder = tempfile::tempdir().unwrap();
    let (games_file, networks) = (folder.path().join("games"), folder.path().to_owned());
    let training = Training { time: Duration::ZERO, nodes: 60, epochs: 40, afresh: true, games_file, networks };
    training.run("ultimate").unwrap();
    let kept = Network::read(&fs::read(folder.path().join("ultimate.net")).unwrap()).unwrap();
    assert_eq!(Student::like(&UltimateModel::new(), &kept).network().weights, kept.weights);

    let whole = fs::read_to_string(&training.games_file).unwrap();
    fs::write(&training.games_file, format!("{whole}404 30")).unwrap();
    let mut archive = Archive::open(&training).unwrap();
    assert_eq!(archive.games.len(), whole.lines().count());
    archive.add(vec![Played::parse("404 303:303:5").unwrap()]).unwrap();
    assert_eq!(fs::read_to_string(&training.games_file).unwrap(), format!("{whole}404 303:303:5\n"));
}
