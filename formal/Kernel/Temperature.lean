import Packed.Boards
import Pruning.Command
/-! # The temperature of the open case, by a table of segments -/
namespace Snort
open Packed

set_option Elab.async false in
run_meta
  Pruning.declareLine `Snort.Hot "../../docs/mathematics/certificates/temperature-3-R2-R3.json.gz"
    openCase 2 [coldWall.choice, hotWall.choice]

theorem open_case_temperature : OpenCaseTemperature :=
  temperature_of_table (part := Hot.hints) Hot.passes (by decide +kernel) (by decide +kernel) (by decide +kernel)

end Snort
